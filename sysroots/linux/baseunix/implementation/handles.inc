{ Open files and pipes. }

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode): cint;
begin
  Result := Answer(Kernel(SysOpenAt, AtWorkingDirectory, Address(Path), Flags or O_LARGEFILE, Mode));
end;

function FpClose(Handle: cint): cint;
begin
  Result := Answer(Kernel(SysClose, Handle));
end;

function FpRead(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
begin
  Result := Answer(Kernel(SysRead, Handle, PtrInt(Buffer), Size));
end;

function FpRead(Handle: cint; var Buffer; Size: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buffer), Size);
end;

function FpWrite(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
begin
  Result := Answer(Kernel(SysWrite, Handle, PtrInt(Buffer), Size));
end;

function FpWrite(Handle: cint; const Buffer; Size: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buffer), Size);
end;

function FpLSeek(Handle: cint; Offset: TOff; Whence: cint): TOff;
begin
  Result := KernelSeek(Handle, Offset, Whence);
  if Result < 0 then
    Result := Answer(Result);
end;

function FpFTruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Answer(KernelTruncate(Handle, Size));
end;

function FpFSync(Handle: cint): cint;
begin
  Result := Answer(Kernel(SysSync, Handle));
end;

function FpFLock(Handle, Operation: cint): cint;
begin
  Result := Answer(Kernel(SysLockFile, Handle, Operation));
end;

function FpFcntl(Handle, Command: cint; Argument: cint): cint;
begin
  Result := Answer(Kernel(SysFileControl, Handle, Command, Argument));
end;

function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
begin
  Result := Answer(Kernel(SysIoControl, Handle, Request, PtrInt(Data)));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Answer(Kernel(SysDuplicate, Handle));
end;

function FpDup2(Handle, Copy: cint): cint;
begin
  if Handle = Copy then
    Exit(Copy);
  Result := Answer(Kernel(SysDuplicate3, Handle, Copy, 0));
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Answer(Kernel(SysPipe, PtrInt(@Ends), 0));
end;

function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;
var
  Limit: TimeSpec;
begin
  if Milliseconds < 0 then
    Exit(Answer(Kernel(SysPoll, PtrInt(Handles), Count, 0, 0)));
  Limit.tv_sec := Milliseconds div 1000;
  Limit.tv_nsec := Milliseconds mod 1000 * 1000000;
  Result := Answer(Kernel(SysPoll, PtrInt(Handles), Count, PtrInt(@Limit), 0));
end;

function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
begin
  Result := Answer(Kernel(SysFileControl, Handle, Command, PtrInt(@Lock)));
end;

function FpReadV(Handle: cint; Parts: PIoVec; Count: cint): TSSize;
begin
  Result := Answer(Kernel(SysReadVector, Handle, PtrInt(Parts), Count));
end;

function FpWriteV(Handle: cint; Parts: PIoVec; Count: cint): TSSize;
begin
  Result := Answer(Kernel(SysWriteVector, Handle, PtrInt(Parts), Count));
end;

{ The calls for vectors take their offset the same way on every CPU. }
function TransferAt(Call: PtrInt; Handle: cint; Buffer: PChar; Size: TSize; Offset: TOff): TSSize;
var
  Part: IoVec;
begin
  Part.iov_base := Buffer;
  Part.iov_len := Size;
  Result := Answer(Kernel(Call, Handle, PtrInt(@Part), 1, PtrInt(Offset), PtrInt(Offset shr 32)));
end;

function FpPRead(Handle: cint; Buffer: PChar; Size: TSize; Offset: TOff): TSSize;
begin
  Result := TransferAt(SysReadVectorAt, Handle, Buffer, Size, Offset);
end;

function FpPWrite(Handle: cint; Buffer: PChar; Size: TSize; Offset: TOff): TSSize;
begin
  Result := TransferAt(SysWriteVectorAt, Handle, Buffer, Size, Offset);
end;

function FpPRead(Handle: cint; var Buffer; Size: TSize; Offset: TOff): TSSize;
begin
  Result := TransferAt(SysReadVectorAt, Handle, @Buffer, Size, Offset);
end;

function FpPWrite(Handle: cint; const Buffer; Size: TSize; Offset: TOff): TSSize;
begin
  Result := TransferAt(SysWriteVectorAt, Handle, @Buffer, Size, Offset);
end;

function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Limit: PTimeVal): cint;
var
  Exact: TimeSpec;
begin
  if Limit = nil then
    Exit(Answer(Kernel(SysSelect, Count, PtrInt(Readable), PtrInt(Writable), PtrInt(Exceptional), 0, 0)));
  Exact.tv_sec := Limit^.tv_sec + Limit^.tv_usec div 1000000;
  Exact.tv_nsec := Limit^.tv_usec mod 1000000 * 1000;
  Result := Answer(Kernel(SysSelect, Count, PtrInt(Readable), PtrInt(Writable), PtrInt(Exceptional), PtrInt(@Exact), 0));
  Limit^.tv_sec := Exact.tv_sec;
  Limit^.tv_usec := Exact.tv_nsec div 1000;
end;

function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Milliseconds: cint): cint;
var
  Limit: TimeVal;
begin
  if Milliseconds < 0 then
    Exit(FpSelect(Count, Readable, Writable, Exceptional, nil));
  Limit.tv_sec := 0;
  Limit.tv_usec := Int64(Milliseconds) * 1000;
  Result := FpSelect(Count, Readable, Writable, Exceptional, @Limit);
end;

function MarkHandle(Handle: cint; var Handles: TFDSet; IsMember: Boolean): cint;
begin
  Result := -Ord(Cardinal(Handle) >= FD_MAXFDSET);
  if Result = 0 then
    Handles[Handle] := IsMember;
end;

function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := MarkHandle(Handle, Handles, True);
end;

function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := MarkHandle(Handle, Handles, False);
end;

function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
begin
  if Cardinal(Handle) >= FD_MAXFDSET then
    Exit(-1);
  Result := Ord(Handles[Handle]);
end;

function FpFD_ZERO(out Handles: TFDSet): cint;
begin
  Handles := Default(TFDSet);
  Result := 0;
end;
