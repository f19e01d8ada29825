{ Processes, the time of day and the time zone on Linux. }
unit Unix;

interface

uses
  BaseUnix;

const
  LOCK_SH = 1;
  LOCK_EX = 2;
  LOCK_NB = 4;
  LOCK_UN = 8;

function FpGetTimeOfDay(Time: PTimeVal; Zone: Pointer): cint;
function GetHostName: string;
{ Returns only if it fails. }
function FpExecL(const Path: RawByteString; const Arguments: array of RawByteString): cint;
{ The exit status, or the negated status word after a signal. }
function WaitProcess(Process: TPid): cint;
{ Runs a command in the shell, and returns its status word. }
function FpSystem(const Command: RawByteString): cint;
{ Seconds east of Greenwich at a Unix time, by the zone that TZ or /etc/localtime names. }
function LocalOffsetAt(Time: time_t): LongInt;
function TZSeconds: LongInt;

implementation

{$I time_zone.inc}

function AwaitStatus(Process: TPid): cint;
begin
  while FpWaitPid(Process, Result, 0) < 0 do
    if errno <> ESysEINTR then
      Exit(-1);
end;

function FpGetTimeOfDay(Time: PTimeVal; Zone: Pointer): cint;
var
  Exact: TimeSpec;
begin
  Result := FpClockGetTime(CLOCK_REALTIME, Exact);
  Time^.tv_sec := Exact.tv_sec;
  Time^.tv_usec := Exact.tv_nsec div 1000;
end;

function GetHostName: string;
var
  Name: UtsName;
begin
  FpUname(Name);
  Result := Name.Nodename;
end;

function FpExecL(const Path: RawByteString; const Arguments: array of RawByteString): cint;
var
  List: array of PChar;
  I: SizeInt;
begin
  List := nil;
  SetLength(List, Length(Arguments) + 2);
  List[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    List[I + 1] := PChar(Arguments[I]);
  Result := FpExecv(Path, PPChar(List));
end;

function WaitProcess(Process: TPid): cint;
begin
  Result := AwaitStatus(Process);
  if WIfExited(Result) then
    Result := WExitStatus(Result)
  else
    Result := -Abs(Result);
end;

function FpSystem(const Command: RawByteString): cint;
begin
  Result := FpFork;
  if Result = 0 then
  begin
    FpExecL('/bin/sh', ['-c', Command]);
    FpExit(127);
  end;
  if Result > 0 then
    Result := AwaitStatus(Result);
end;

function LocalOffsetAt(Time: time_t): LongInt;
begin
  EnterCriticalSection(ZoneLock);
  if not ZoneIsLoaded then
    LoadZone;
  ZoneIsLoaded := True;
  LeaveCriticalSection(ZoneLock);
  Result := ZoneOffset(Time);
end;

function TZSeconds: LongInt;
begin
  Result := LocalOffsetAt(FpTime);
end;

end.
