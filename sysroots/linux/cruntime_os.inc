{ The part of CRuntime that calls Linux. }

uses
  BaseUnix, Errors, Unix;

{$I cruntime_posix.inc}

procedure CQuit(Status: LongInt); public name 'pxx_c_quit';
begin
  FpExit(Status);
end;

procedure CSleep(Nanoseconds: Int64); public name 'pxx_c_sleep';
var
  Left: TimeSpec;
begin
  Left.tv_sec := Nanoseconds div Billion;
  Left.tv_nsec := Nanoseconds mod Billion;
  repeat
  until (FpNanoSleep(@Left, @Left) = 0) or (errno <> ESysEINTR);
end;

function CControl(IsIoControl, Handle: LongInt; Command: PtrUInt; Argument: Pointer): PtrInt;
  public name 'pxx_c_control';
begin
  if IsIoControl <> 0 then
    Result := FpIOCtl(Handle, Command, Argument)
  else
    Result := FpFcntl(Handle, Command, FLock(Argument^));
end;

{ From what the kernel puts after the environment. }
function CPageSize: PtrInt; public name 'pxx_c_page_size';
const
  PageSizeKey = 6;
var
  Entry: PPtrInt;
begin
  Entry := PPtrInt(envp);
  while Entry^ <> 0 do
    Inc(Entry);
  Inc(Entry);
  while Entry^ <> PageSizeKey do
    Inc(Entry, 2);
  Result := Entry[1];
end;

function CSystem(Command: PChar): LongInt; public name 'pxx_c_system';
begin
  if Command = nil then
    Exit(Ord(FpAccess('/bin/sh', X_OK) = 0));
  Result := FpSystem(Command);
end;

function CZone(Moment: Int64): LongInt; public name 'pxx_c_zone';
begin
  Result := LocalOffsetAt(Moment);
end;

function CPRead(Handle: LongInt; Bytes: PChar; Size: SizeInt; Offset: Int64): SizeInt; public name 'pxx_c_pread';
begin
  Result := FpPRead(Handle, Bytes, Size, Offset);
end;

function CPWrite(Handle: LongInt; Bytes: PChar; Size: SizeInt; Offset: Int64): SizeInt; public name 'pxx_c_pwrite';
begin
  Result := FpPWrite(Handle, Bytes, Size, Offset);
end;

function CDup(Handle: LongInt): LongInt; public name 'pxx_c_dup';
begin
  Result := FpDup(Handle);
end;

function CDup2(Handle, Copy: LongInt): LongInt; public name 'pxx_c_dup2';
begin
  Result := FpDup2(Handle, Copy);
end;

function CPipe(var Ends: TFilDes): LongInt; public name 'pxx_c_pipe';
begin
  Result := FpPipe(Ends);
end;

function CChmod(Path: PChar; Mode: TMode): LongInt; public name 'pxx_c_chmod';
begin
  Result := FpChmod(Path, Mode);
end;

function CChown(Path: PChar; User: TUid; Group: TGid): LongInt; public name 'pxx_c_chown';
begin
  Result := FpChown(Path, User, Group);
end;

function CSymlink(Target, Path: PChar): LongInt; public name 'pxx_c_symlink';
begin
  Result := FpSymlink(Target, Path);
end;

function CReadLink(Path, Target: PChar; Size: TSize): SizeInt; public name 'pxx_c_readlink';
begin
  Result := FpReadLink(Path, Target, Size);
end;

function CMmap(Start: Pointer; Size: TSize; Protection, Flags, Handle: LongInt; Offset: Int64): Pointer;
  public name 'pxx_c_mmap';
begin
  Result := FpMmap(Start, Size, Protection, Flags, Handle, Offset);
end;

function CMunmap(Start: Pointer; Size: TSize): LongInt; public name 'pxx_c_munmap';
begin
  Result := FpMunmap(Start, Size);
end;

function CGetPid: TPid; public name 'pxx_c_getpid';
begin
  Result := FpGetPid;
end;

function CGetUid: TUid; public name 'pxx_c_getuid';
begin
  Result := FpGetUid;
end;

function CGetEUid: TUid; public name 'pxx_c_geteuid';
begin
  Result := FpGetEUid;
end;

function CRaise(Signal: LongInt): LongInt; public name 'pxx_c_raise';
begin
  Result := FpKill(FpGetPid, Signal);
end;

function CSignal(Signal: LongInt; Handler: SignalHandler): SignalHandler; public name 'pxx_c_signal';
begin
  Result := FpSignal(Signal, Handler);
end;
