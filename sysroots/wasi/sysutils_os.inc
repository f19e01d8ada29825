{ The part of SysUtils that calls WASI. }

uses
  Errors, PxxWasi;

procedure RefuseProcesses; noreturn; external name 'lacking processes';

{ WASI has no locks, so every file is shared. }
function LockForSharing(Handle: THandle; Mode: Integer): Boolean;
begin
  Result := True;
end;

{$I sysutils_posix.inc}

{ WASI has no time zone. }
function OsLocalOffset(UnixTime: Int64): LongInt;
begin
  Result := 0;
end;

procedure Sleep(MilliSeconds: Cardinal);
begin
  PxxSleep(MilliSeconds);
end;

function OsRandomBytes(out Buffer; Size: Integer): Boolean;
begin
  Result := FpGetRandom(Buffer, Size) = 0;
end;

function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags): Integer;
begin
  RefuseProcesses;
end;

function OsDiskSpace(const Path: RawByteString; OnlyFree: Boolean): Int64; external name 'lacking disks';
