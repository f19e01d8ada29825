{ Threads on clone, or on the C library's threads where the program has that.

  On clone, one mapping holds a guard page, the stack, the thread's variables and its TThread. A thread cannot unmap
  its own stack, so a later BeginThread or CloseThread does. With the C library the mapping holds only the TThread. }

type
  PThread = ^TThread;
  TThread = record
    Routine: TThreadFunc;
    Parameter: Pointer;
    Status: DWord;
    { It is cleared when the thread has ended. }
    KernelId: LongInt;
    Mapping: Pointer;
    MappingSize, StackSize: PtrUInt;
    NextClosed: PThread;
  end;

var
  ClosedThreads: PThread;
  ClosedThreadsLock: TRTLCriticalSection;

threadvar
  { Nil in a thread that BeginThread did not start. }
  ThisThread: PThread;

{ Nil if there is no memory. }
function NewThread(StackSize: PtrUInt): PThread; external name 'pxx_new_thread';
function StartThread(Thread: PThread): Boolean; external name 'pxx_start_thread';
procedure LeaveThread; noreturn; external name 'pxx_leave_thread';

procedure RunThread(Thread: PThread); cdecl;
begin
  ThisThread := Thread;
  StackLength := Thread^.StackSize;
  StackBottom := Pointer(@Thread) - StackLength;
  SysInitFPU;
  OpenStandardFiles;
  EndThread(DWord(Thread^.Routine(Thread^.Parameter)));
end;

{$I thread_starts.inc}

procedure ReleaseEndedThreads;
var
  Link: ^PThread;
  Thread: PThread;
begin
  EnterCriticalSection(ClosedThreadsLock);
  Link := @ClosedThreads;
  while Link^ <> nil do
  begin
    Thread := Link^;
    if Thread^.KernelId <> 0 then
      Link := @Thread^.NextClosed
    else
    begin
      Link^ := Thread^.NextClosed;
      PxxUnmapPages(Thread^.Mapping, Thread^.MappingSize);
    end;
  end;
  LeaveCriticalSection(ClosedThreadsLock);
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer; var Id: TThreadID; const StackSize: SizeUInt): TThreadID;
const
  { Room for the guard page and for signal frames. }
  StackReserve = 2 * LargestPage;
var
  Thread: PThread;
begin
  ReleaseEndedThreads;
  IsMultiThread := True;
  Id := 0;
  Thread := NewThread(Align(StackSize + StackReserve, LargestPage));
  if Thread = nil then
    Exit(0);
  Thread^.Routine := Routine;
  Thread^.Parameter := Parameter;
  { The new thread may read Id, and may even have freed it by the time that it is started. }
  Result := TThreadID(Thread);
  Id := Result;
  if StartThread(Thread) then
    Exit;
  PxxUnmapPages(Thread^.Mapping, Thread^.MappingSize);
  Id := 0;
  Result := 0;
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer): TThreadID;
var
  Id: TThreadID;
begin
  Result := BeginThread(Routine, Parameter, Id);
end;

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc; Parameter: Pointer; Flags: DWord;
  var Id: TThreadID): TThreadID;
begin
  if StackSize = 0 then
    StackSize := DefaultStackSize;
  Result := BeginThread(Routine, Parameter, Id, StackSize);
end;

procedure EndThread(Status: DWord);
begin
  FlushStandardFiles;
  if ThisThread <> nil then
    ThisThread^.Status := Status;
  PxxLeaveHeap;
  LeaveThread;
end;

function WaitForThreadTerminate(Thread: TThreadID; Milliseconds: LongInt): DWord;
var
  Running: LongInt;
begin
  repeat
    Running := InterlockedExchangeAdd(PThread(Thread)^.KernelId, 0);
    if Running <> 0 then
      AwaitChange(PThread(Thread)^.KernelId, Running);
  until Running = 0;
  Result := PThread(Thread)^.Status;
end;

function CloseThread(Thread: TThreadID): DWord;
begin
  EnterCriticalSection(ClosedThreadsLock);
  PThread(Thread)^.NextClosed := ClosedThreads;
  ClosedThreads := PThread(Thread);
  ReleaseEndedThreads;
  LeaveCriticalSection(ClosedThreadsLock);
  Result := 0;
end;

function GetCurrentThreadId: TThreadID;
begin
  Result := TThreadID(ThisThread);
  if Result = 0 then
    Result := TThreadID(@ThisThread);
end;

procedure ThreadSwitch;
begin
  Kernel(SysYield);
end;

function GetCPUCount: LongWord;
var
  Allowed: array[0..127] of Byte;
  I: LongInt;
begin
  Result := 0;
  for I := 0 to Kernel(SysGetAffinity, 0, SizeOf(Allowed), PtrInt(@Allowed)) - 1 do
    Inc(Result, PopCnt(Allowed[I]));
  if Result = 0 then
    Result := 1;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;
