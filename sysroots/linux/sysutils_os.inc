{ The part of SysUtils that calls Linux. }

uses
  BaseUnix, Errors, Unix;

{ Sharing is by advisory locks, which only other users of FileOpen and FileCreate heed. }
function LockForSharing(Handle: THandle; Mode: Integer): Boolean;
var
  Lock: Integer;
begin
  Lock := LOCK_SH;
  if Mode and $F0 in [fmShareCompat, fmShareExclusive] then
    Lock := LOCK_EX;
  Result := (FpFLock(Handle, Lock or LOCK_NB) = 0) or (errno <> ESysEAGAIN);
end;

{$I sysutils_posix.inc}

function OsDiskSpace(const Path: RawByteString; OnlyFree: Boolean): Int64;
var
  Disk: TStatFS;
begin
  if FpStatFS(Path, @Disk) < 0 then
    Result := -1
  else if OnlyFree then
    Result := Disk.bavail * Disk.bsize
  else
    Result := Disk.blocks * Disk.bsize;
end;

function OsLocalOffset(UnixTime: Int64): LongInt;
begin
  Result := LocalOffsetAt(UnixTime);
end;

procedure Sleep(MilliSeconds: Cardinal);
var
  Left: TimeSpec;
begin
  Left.tv_sec := MilliSeconds div 1000;
  Left.tv_nsec := MilliSeconds mod 1000 * 1000000;
  repeat
  until not Restarts(FpNanoSleep(@Left, @Left));
end;

function OsRandomBytes(out Buffer; Size: Integer): Boolean;
var
  Handle: THandle;
begin
  Handle := FpOpen('/dev/urandom', O_RDONLY);
  Result := FileRead(Handle, Buffer, Size) = Size;
  FpClose(Handle);
end;

function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags): Integer;
const
  CannotExecute = 127;
var
  Failure: EOSError;
begin
  Result := FpFork;
  if Result = 0 then
  begin
    FpExecL(Path, Arguments);
    FpExit(CannotExecute);
  end;
  if Result > 0 then
    Result := WaitProcess(Result);
  if (Result >= 0) and (Result <> CannotExecute) then
    Exit;
  Failure := EOSError.CreateFmt(SExecuteProcessFailed, [Path, Result]);
  Failure.ErrorCode := Result;
  raise Failure;
end;
