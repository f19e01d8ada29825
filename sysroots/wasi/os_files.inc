{ Files and directories. Each routine reports a failure through InOutRes. }

{$I io_results.inc}
{$I paths.inc}

function Succeeds(WasiError: LongInt): Boolean;
begin
  Checked(-PxxErrorNumber(WasiError));
  Result := WasiError = 0;
end;

function OsOpen(Path: PChar; Kind: TOpenKind): THandle;
const
  Openings: array[TOpenKind] of TPxxOpenings = ([poRead], [poWrite], [poRead, poWrite],
    [poWrite, poCreate, poTruncate], [poRead, poWrite, poCreate, poTruncate], [poWrite, poAppend]);
begin
  Result := PxxOpenPath(Path, Openings[Kind]);
  Checked(Result);
  if Result < 0 then
    Result := UnusedHandle;
end;

procedure OsClose(Handle: THandle);
begin
  if Handle > StdErrorHandle then
    WasiClose(Handle);
end;

function Transfer(IsWrite: Boolean; Handle: THandle; Start: Pointer; Size: SizeInt): SizeInt; inline;
const
  TryAgain = 6;
var
  Buffer: TWasiBuffer;
  Failure: LongInt;
begin
  Buffer.Start := Start;
  Buffer.Size := Size;
  repeat
    if IsWrite then
      Failure := WasiWrite(Handle, Buffer, 1, Result)
    else
      Failure := WasiRead(Handle, Buffer, 1, Result);
  until Failure <> TryAgain;
  if not Succeeds(Failure) then
    Result := 0;
end;

function OsRead(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
begin
  Result := Transfer(False, Handle, Buffer, Size);
end;

function OsWrite(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
var
  Written: SizeInt;
begin
  Result := 0;
  repeat
    Written := Transfer(True, Handle, Buffer + Result, Size - Result);
    Inc(Result, Written);
  until (Written = 0) or (Result = Size);
end;

function OsSeek(Handle: THandle; Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  if not Succeeds(WasiSeek(Handle, Offset, Ord(Origin), Result)) then
    Result := 0;
end;

procedure OsTruncate(Handle: THandle; Size: Int64);
begin
  Succeeds(WasiTruncate(Handle, Size));
end;

{ Whether someone may be waiting at the other end. A library has no end at which to flush, so there anyone may. }
function OsIsDevice(Handle: THandle): Boolean;
var
  Status: TWasiStatus;
begin
  Result := (IsLibrary and (Handle <= StdErrorHandle)) or (WasiHandleStatus(Handle, Status) <> 0) or
    (Status.Kind <> KindRegular);
end;

procedure OsErase(Path: PChar);
begin
  Checked(PxxActOnPath(Path, paUnlink));
end;

procedure OsRename(Path, NewPath: PChar);
begin
  Checked(PxxRenamePath(Path, NewPath));
end;

procedure OsMakeDirectory(Path: PChar);
begin
  Checked(PxxActOnPath(Path, paMakeDirectory));
end;

procedure OsRemoveDirectory(Path: PChar);
begin
  Checked(PxxActOnPath(Path, paRemoveDirectory));
end;

procedure OsChangeDirectory(Path: PChar);
begin
  Checked(PxxActOnPath(Path, paChangeDirectory));
end;

function OsCurrentDirectory: RawByteString;
begin
  Result := FullPath('');
  if Result <> '/' then
    SetLength(Result, Length(Result) - 1);
end;
