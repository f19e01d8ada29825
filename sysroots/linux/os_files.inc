{ Files and directories. Each routine reports a failure through InOutRes. }

{$I io_results.inc}

function OsOpen(Path: PChar; Kind: TOpenKind): THandle;
const
  Flags: array[TOpenKind] of Word = (0, 1, 2, $241, $242, $401);
begin
  repeat
    Result := Kernel(SysOpenAt, AtWorkingDirectory, PtrInt(Path), Flags[Kind] or O_LARGEFILE, &666);
  until Result <> -ErrorInterrupted;
  Checked(Result);
  if Result < 0 then
    Result := UnusedHandle;
end;

procedure OsClose(Handle: THandle);
begin
  if Handle > StdErrorHandle then
    Kernel(SysClose, Handle);
end;

function Transfer(Call: PtrInt; Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
begin
  repeat
    Result := Kernel(Call, Handle, PtrInt(Buffer), Size);
  until (Result <> -ErrorInterrupted) and (Result <> -ErrorTryAgain);
  Result := Checked(Result);
end;

function OsRead(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
begin
  Result := Transfer(SysRead, Handle, Buffer, Size);
end;

function OsWrite(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
var
  Written: SizeInt;
begin
  Result := 0;
  while Result < Size do
  begin
    Written := Transfer(SysWrite, Handle, Buffer + Result, Size - Result);
    if Written = 0 then
      Break;
    Inc(Result, Written);
  end;
end;

function OsSeek(Handle: THandle; Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := KernelSeek(Handle, Offset, Ord(Origin));
  if Result < 0 then
    Result := Checked(Result);
end;

procedure OsTruncate(Handle: THandle; Size: Int64);
begin
  Checked(KernelTruncate(Handle, Size));
end;

{ Whether someone may be waiting at the other end: a terminal, a pipe or a socket. }
function OsIsDevice(Handle: THandle): Boolean;
const
  TerminalAttributes = $5401;
var
  Attributes: array[0..63] of Byte;
begin
  Result := (KernelSeek(Handle, 0, Ord(soCurrent)) < 0) or
    (Kernel(SysIoControl, Handle, TerminalAttributes, PtrInt(@Attributes)) = 0);
end;

procedure OsErase(Path: PChar);
begin
  Checked(Kernel(SysUnlinkAt, AtWorkingDirectory, PtrInt(Path), 0));
end;

procedure OsRename(Path, NewPath: PChar);
begin
  Checked(Kernel(SysRenameAt, AtWorkingDirectory, PtrInt(Path), AtWorkingDirectory, PtrInt(NewPath), 0));
end;

procedure OsMakeDirectory(Path: PChar);
begin
  Checked(Kernel(SysMakeDirectoryAt, AtWorkingDirectory, PtrInt(Path), &777));
end;

procedure OsRemoveDirectory(Path: PChar);
const
  AsDirectory = $200;
begin
  Checked(Kernel(SysUnlinkAt, AtWorkingDirectory, PtrInt(Path), AsDirectory));
end;

procedure OsChangeDirectory(Path: PChar);
begin
  Checked(Kernel(SysChangeDirectory, PtrInt(Path)));
end;

function OsCurrentDirectory: RawByteString;
var
  Path: array[0..MaxPathLen - 1] of Char;
begin
  Path[0] := #0;
  Checked(Kernel(SysGetDirectory, PtrInt(@Path), SizeOf(Path)));
  Result := PxxToAnsi(PChar(@Path), DefaultFileSystemCodePage);
end;
