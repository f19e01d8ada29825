{ Processes, the time of day and the time zone on Linux. }
unit Unix;

interface

uses
  CTypes, UnixType, BaseUnix;

{$I c_aliases.inc}
  TimeVal = UnixType.TimeVal;
  TTimeVal = TimeVal;
  PTimeVal = UnixType.PTimeVal;
  TimeSpec = UnixType.TimeSpec;
  TTimeSpec = TimeSpec;
  PTimeSpec = UnixType.PTimeSpec;
  TStatFS = UnixType.TStatFS;
  PStatFS = UnixType.PStatFS;

const
  Open_Accmode = 3;
  Open_RdOnly = O_RDONLY;
  Open_WrOnly = O_WRONLY;
  Open_RdWr = O_RDWR;
  Open_Creat = O_CREAT;
  Open_Excl = O_EXCL;
  Open_Trunc = O_TRUNC;
  Open_Append = O_APPEND;
  Open_NonBlock = O_NONBLOCK;
  Open_NoCtty = O_NOCTTY;
  Open_NDelay = O_NDELAY;
  Open_Sync = O_SYNC;
  Open_Directory = O_DIRECTORY;
  Open_NoFollow = O_NOFOLLOW;
  Wait_Any = -1;
  Wait_NoHang = WNOHANG;
  Wait_UnTraced = WUNTRACED;
  STAT_IFMT = S_IFMT;
  STAT_IFLNK = S_IFLNK;
  STAT_IFREG = S_IFREG;
  STAT_IFDIR = S_IFDIR;
  STAT_IFSOCK = S_IFSOCK;
  STAT_IFBLK = S_IFBLK;
  STAT_IFCHR = S_IFCHR;
  STAT_IFIFO = S_IFIFO;
  STAT_ISUID = S_ISUID;
  STAT_ISGID = S_ISGID;
  STAT_ISVTX = S_ISVTX;
  STAT_IRWXU = S_IRWXU;
  STAT_IRWXG = S_IRWXG;
  STAT_IRWXO = S_IRWXO;
  STAT_IRGRP = S_IRGRP;
  STAT_IWGRP = S_IWGRP;
  STAT_IROTH = S_IROTH;
  STAT_IWOTH = S_IWOTH;
  STAT_IRUSR = S_IRUSR;
  STAT_IWUSR = S_IWUSR;
  STAT_IXUSR = S_IXUSR;
  STAT_IXGRP = S_IXGRP;
  STAT_IXOTH = S_IXOTH;
  LOCK_SH = 1;
  LOCK_EX = 2;
  LOCK_NB = 4;
  LOCK_UN = 8;

function FpGetTimeOfDay(Time: PTimeVal; Zone: Pointer): cint;
function GetHostName: string;
{ Returns only if it fails. }
function FpExecL(const Path: RawByteString; const Arguments: array of RawByteString): cint;
function FpExecLE(const Path: RawByteString; const Arguments: array of RawByteString; Environment: PPChar): cint;
{ With a P, these look in PATH. }
function FpExecLP(const Name: RawByteString; const Arguments: array of RawByteString): cint;
{ The exit status, or the negated status word after a signal. }
function WaitProcess(Process: TPid): cint;
{ Runs a command in the shell, and returns its status word. }
function FpSystem(const Command: RawByteString): cint;
{ Seconds east of Greenwich at a Unix time, by the zone that TZ or /etc/localtime names. }
function LocalOffsetAt(Time: time_t): LongInt;
function TZSeconds: LongInt;
function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint;
function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint;
function WIfStopped(Status: cint): Boolean;
function FpFLock(Handle, Operation: cint): cint;
function FpFSync(Handle: cint): cint;
function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
{ The first file of that name in Folders, which colons separate, or nothing. }
function FSearch(const Name: RawByteString; Folders: RawByteString): RawByteString;
function AssignPipe(var Reading, Writing: cint): cint;
function AssignPipe(var Reading, Writing: Text): cint;
{ Runs a command in the shell. F reads its output if Mode is 'R', and writes its input if it is 'W'. }
function POpen(var F: Text; const Command: RawByteString; Mode: Char): cint;
{ Returns the command's exit status. }
function PClose(var F: Text): cint;
{ The next question about the zone reads its file again. }
procedure ReReadLocalTime;
function POpen(var F: file; const Command: RawByteString; Mode: Char): cint;
function PClose(var F: file): cint;

implementation

{$I time_zone.inc}

function Located(const Name: RawByteString): RawByteString;
begin
  Result := Name;
  if Pos('/', Name) = 0 then
    Result := FSearch(Name, FpGetEnv('PATH'));
end;

procedure Attach(var F: Text; Handle: cint; Reads: Boolean);
begin
  Assign(F, '');
  if Reads then
    Reset(F)
  else
    Rewrite(F);
  TextRec(F).Handle := Handle;
end;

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
begin
  Result := FpExecLE(Path, Arguments, envp);
end;

function FpExecLP(const Name: RawByteString; const Arguments: array of RawByteString): cint;
begin
  Result := FpExecL(Located(Name), Arguments);
end;

function FpExecLE(const Path: RawByteString; const Arguments: array of RawByteString; Environment: PPChar): cint;
var
  List: array of PChar;
  I: SizeInt;
begin
  List := nil;
  SetLength(List, Length(Arguments) + 2);
  List[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    List[I + 1] := PChar(Arguments[I]);
  Result := FpExecve(Path, PPChar(List), Environment);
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

function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecv(Located(Name), Arguments);
end;

function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(Located(Name), Arguments, Environment);
end;

function WIfStopped(Status: cint): Boolean;
begin
  Result := Status and $FF = $7F;
end;

function FpFLock(Handle, Operation: cint): cint;
begin
  Result := BaseUnix.FpFLock(Handle, Operation);
end;

function FpFSync(Handle: cint): cint;
begin
  Result := BaseUnix.FpFSync(Handle);
end;

function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
begin
  Result := BaseUnix.FpStatFS(Path, Info);
end;

function FSearch(const Name: RawByteString; Folders: RawByteString): RawByteString;
begin
  while Folders <> '' do
  begin
    Result := Copy(Folders, 1, Pos(':', Folders + ':') - 1) + '/' + Name;
    if FpAccess(Result, F_OK) = 0 then
      Exit;
    Delete(Folders, 1, Pos(':', Folders + ':'));
  end;
  Result := '';
end;

function AssignPipe(var Reading, Writing: cint): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  Reading := Ends[0];
  Writing := Ends[1];
end;

function AssignPipe(var Reading, Writing: Text): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  Attach(Reading, Ends[0], True);
  Attach(Writing, Ends[1], False);
end;

{ Returns the process, and in Handle the parent's end of a pipe to it. }
function StartPiped(const Command: RawByteString; Reads: Boolean; out Handle: cint): TPid;
var
  Ends: TFilDes;
begin
  Handle := -1;
  if FpPipe(Ends) < 0 then
    Exit(-1);
  FpFcntl(Ends[0], F_SETFD, FD_CLOEXEC);
  FpFcntl(Ends[1], F_SETFD, FD_CLOEXEC);
  Result := FpFork;
  if Result = 0 then
  begin
    FpDup2(Ends[Ord(Reads)], Ord(Reads));
    FpExecL('/bin/sh', ['-c', Command]);
    FpExit(127);
  end;
  FpClose(Ends[Ord(Reads)]);
  Handle := Ends[Ord(not Reads)];
end;

function POpen(var F: Text; const Command: RawByteString; Mode: Char): cint;
var
  Handle: cint;
begin
  Result := StartPiped(Command, UpCase(Mode) = 'R', Handle);
  Attach(F, Handle, UpCase(Mode) = 'R');
  PPid(@TextRec(F).UserData)^ := Result;
  Result := -Ord(Result < 0);
end;

function PClose(var F: Text): cint;
begin
  Result := PPid(@TextRec(F).UserData)^;
  Close(F);
  Result := WaitProcess(Result);
end;

procedure ReReadLocalTime;
begin
  ZoneIsLoaded := False;
end;

function POpen(var F: file; const Command: RawByteString; Mode: Char): cint;
begin
  Assign(F, '');
  Rewrite(F, 1);
  FileRec(F).Mode := fmInOut;
  Result := StartPiped(Command, UpCase(Mode) = 'R', FileRec(F).Handle);
  PPid(@FileRec(F).UserData)^ := Result;
  Result := -Ord(Result < 0);
end;

function PClose(var F: file): cint;
begin
  Result := PPid(@FileRec(F).UserData)^;
  Close(F);
  Result := WaitProcess(Result);
end;

end.
