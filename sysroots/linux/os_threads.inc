{ Threads on clone. One mapping holds a guard page, the stack, the thread's variables and its TThread.

  A thread cannot unmap its own stack, so a later BeginThread or CloseThread does. }

type
  PThread = ^TThread;
  TThread = record
    Routine: TThreadFunc;
    Parameter: Pointer;
    Status: DWord;
    { The kernel clears it when the thread has ended. }
    KernelId: LongInt;
    Mapping: Pointer;
    MappingSize, StackSize: PtrUInt;
    NextClosed: PThread;
  end;

var
  { Every thread's block is laid out like this one. }
  MainThreadBlock: Byte; external name 'pxx_main_thread_block';
  MainThreadBlockEnd: Byte; external name 'pxx_main_thread_block_end';
  ClosedThreads: PThread;
  ClosedThreadsLock: TRTLCriticalSection;

threadvar
  { Nil in the main thread. }
  ThisThread: PThread;

procedure RunThread(ThreadPointer: PByte); cdecl;
var
  Thread: PThread;
begin
  Thread := PThread(ThreadPointer + (PByte(@MainThreadBlockEnd) - PByte(@MainThreadPointer)));
  ThisThread := Thread;
  StackBottom := Thread^.Mapping;
  StackLength := Thread^.StackSize;
  SysInitFPU;
  OpenStandardFiles;
  EndThread(DWord(Thread^.Routine(Thread^.Parameter)));
end;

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
  { A multiple of the page size of every kernel. }
  PageSize = 65536;
  { Room for the guard page and for signal frames. }
  StackReserve = 2 * PageSize;
  { Share memory, files and signals; set the thread pointer; keep KernelId. }
  AsThread = $3D0F00;
var
  Stack, Size: PtrUInt;
  Mapping: Pointer;
  ThreadPointer: PPointer;
  Thread: PThread;
begin
  ReleaseEndedThreads;
  IsMultiThread := True;
  Id := 0;
  Stack := Align(StackSize + StackReserve, PageSize);
  Size := Stack + (PtrUInt(@MainThreadBlockEnd) - PtrUInt(@MainThreadBlock)) + SizeOf(TThread);
  Mapping := PxxMapPages(Size);
  if Mapping = nil then
    Exit(0);
  Kernel(SysProtect, PtrInt(Mapping), PageSize, 0);
  Thread := Mapping + Size - SizeOf(TThread);
  ThreadPointer := Mapping + Stack + (PtrUInt(@MainThreadPointer) - PtrUInt(@MainThreadBlock));
{$if defined(CPUX86_64) or defined(CPUI386)}
  { Code cannot read the segment's base, so it finds it there. }
  ThreadPointer^ := ThreadPointer;
{$endif}
  Thread^.Routine := Routine;
  Thread^.Parameter := Parameter;
  Thread^.Mapping := Mapping;
  Thread^.MappingSize := Size;
  Thread^.StackSize := Stack;
  { The new thread may read Id, and may even have freed it by the time that Clone returns. }
  Result := TThreadID(Thread);
  Id := Result;
  if Clone(AsThread, Mapping + Stack, @Thread^.KernelId, @Thread^.KernelId, ThreadPointer, @RunThread) > 0 then
    Exit;
  PxxUnmapPages(Mapping, Size);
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
  repeat
    Kernel(SysExitThread, 0);
  until False;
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
    Result := TThreadID(@MainThreadPointer);
end;

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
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
