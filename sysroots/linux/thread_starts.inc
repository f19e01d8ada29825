{ How a thread starts and ends, in a program that is alone and in one that has the C library. }

const
  { A multiple of the page size of every kernel. }
  LargestPage = 65536;

var
  { Every thread's block is laid out like this one. }
  MainThreadBlock: Byte; external name 'pxx_main_thread_block';
  MainThreadBlockEnd: Byte; external name 'pxx_main_thread_block_end';

{ It lies at the end of a mapping, after so many bytes. }
function MappedThread(Room, StackSize: PtrUInt): PThread;
var
  Mapping: Pointer;
begin
  Mapping := PxxMapPages(Room + SizeOf(TThread));
  if Mapping = nil then
    Exit(nil);
  Result := Mapping + Room;
  Result^.Mapping := Mapping;
  Result^.MappingSize := Room + SizeOf(TThread);
  Result^.StackSize := StackSize;
end;

function NewClone(StackSize: PtrUInt): PThread; public name 'pxx_new_thread$alone';
begin
  Result := MappedThread(StackSize + (PtrUInt(@MainThreadBlockEnd) - PtrUInt(@MainThreadBlock)), StackSize);
end;

procedure RunClone(ThreadPointer: PByte); cdecl;
begin
  RunThread(PThread(ThreadPointer + (PByte(@MainThreadBlockEnd) - PByte(@MainThreadPointer))));
end;

function StartClone(Thread: PThread): Boolean; public name 'pxx_start_thread$alone';
const
  { Share memory, files and signals; set the thread pointer; keep KernelId. }
  AsThread = $3D0F00;
var
  Stack: Pointer;
  ThreadPointer: PPointer;
begin
  Kernel(SysProtect, PtrInt(Thread^.Mapping), LargestPage, 0);
  Stack := Thread^.Mapping + Thread^.StackSize;
  ThreadPointer := Stack + (PtrUInt(@MainThreadPointer) - PtrUInt(@MainThreadBlock));
{$if defined(CPUX86_64) or defined(CPUI386)}
  { Code cannot read the segment's base, so it finds it there. }
  ThreadPointer^ := ThreadPointer;
{$endif}
  Result := Clone(AsThread, Stack, @Thread^.KernelId, @Thread^.KernelId, ThreadPointer, @RunClone) > 0;
end;

procedure LeaveClone; public name 'pxx_leave_thread$alone';
begin
  repeat
    Kernel(SysExitThread, 0);
  until False;
end;

type
  { Larger than the C library's on any CPU. }
  TThreadAttributes = array[0..15] of Int64;

procedure OpenAttributes(out Attributes: TThreadAttributes); cdecl; external name 'pthread_attr_init$host';
procedure CloseAttributes(var Attributes: TThreadAttributes); cdecl; external name 'pthread_attr_destroy$host';
procedure SetStackSize(var Attributes: TThreadAttributes; Size: PtrUInt); cdecl;
  external name 'pthread_attr_setstacksize$host';
function CreateCThread(out Handle: PtrUInt; var Attributes: TThreadAttributes; Entry: CodePointer;
  Thread: PThread): LongInt; cdecl; external name 'pthread_create$host';
procedure DetachCThread(Handle: PtrUInt); cdecl; external name 'pthread_detach$host';
procedure ExitCThread(Value: Pointer); cdecl; external name 'pthread_exit$host';

threadvar
  { Where a thread of the C library's goes to end, which needs no unwinder of C's. }
  ThreadEnd: PJmp_Buf;

function NewCThread(StackSize: PtrUInt): PThread; public name 'pxx_new_thread$hosted';
begin
  Result := MappedThread(0, StackSize);
end;

function RunCThread(Thread: PThread): Pointer; cdecl;
var
  Start: Jmp_Buf;
begin
  ThreadEnd := @Start;
  if SetJmp(Start) = 0 then
    RunThread(Thread);
  InterlockedExchange(Thread^.KernelId, 0);
  WakeWaiters(Thread^.KernelId, High(LongInt));
  Result := nil;
end;

function StartCThread(Thread: PThread): Boolean; public name 'pxx_start_thread$hosted';
var
  Attributes: TThreadAttributes;
  Handle: PtrUInt;
begin
  Thread^.KernelId := 1;
  OpenAttributes(Attributes);
  SetStackSize(Attributes, Thread^.StackSize);
  Result := CreateCThread(Handle, Attributes, @RunCThread, Thread) = 0;
  CloseAttributes(Attributes);
  if Result then
    DetachCThread(Handle);
end;

procedure LeaveCThread; public name 'pxx_leave_thread$hosted';
begin
  if ThreadEnd <> nil then
    LongJmp(ThreadEnd^, 1);
  ExitCThread(nil);
end;
