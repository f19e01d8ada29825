{ Linux's system calls under their POSIX names. A call that fails returns -1 and sets errno. }
unit BaseUnix;

{$packrecords c}

interface

uses
  CTypes, UnixType;

{$I c_aliases.inc}
{$I kernel_flags.inc}
{$I unix_constants.inc}

type
  TimeSpec = UnixType.TimeSpec;
  TTimeSpec = TimeSpec;
  PTimeSpec = UnixType.PTimeSpec;
  TimeVal = UnixType.TimeVal;
  TTimeVal = TimeVal;
  PTimeVal = UnixType.PTimeVal;
  TFilDes = array[0..1] of cint;

  Stat = record
    st_dev, st_ino, st_nlink: QWord;
    st_mode, st_uid, st_gid: Cardinal;
    st_size, st_blksize, st_blocks: Int64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: Int64;
  end;
  TStat = Stat;
  PStat = ^Stat;

  Dirent = record
    d_fileno: QWord;
    d_off: Int64;
    d_reclen: Word;
    d_type: Byte;
    d_name: array[0..NAME_MAX] of Char;
  end;
  TDirent = Dirent;
  PDirent = ^Dirent;

  Dir = record
    dd_fd: cint;
    dd_loc, dd_size: SizeInt;
    dd_buf: array[0..8191] of Byte;
  end;
  TDir = Dir;
  PDir = ^Dir;

  UTimBuf = record
    actime, modtime: time_t;
  end;
  TUTimBuf = UTimBuf;
  PUTimBuf = ^UTimBuf;

  UtsName = record
    Sysname, Nodename, Release, Version, Machine, Domain: array[0..64] of Char;
  end;
  TUtsName = UtsName;

  PollFd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = PollFd;
  PPollFd = ^PollFd;

  TSigSet = array[0..128 div SizeOf(culong) - 1] of culong;
  PSigSet = ^TSigSet;
  TSigInfo = record
    si_signo, si_errno, si_code: cint;
  end;
  PSigInfo = ^TSigInfo;
  PSigContext = Pointer;
  SignalHandler = procedure(Signal: cint); cdecl;
  SigActionHandler = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  SigActionRec = record
    sa_handler: SigActionHandler;
    sa_flags: culong;
    sa_restorer: CodePointer;
    sa_mask: TSigSet;
  end;
  PSigActionRec = ^SigActionRec;

function FpGetErrno: cint;
procedure FpSetErrno(Number: cint);

property errno: cint read FpGetErrno write FpSetErrno;

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode = &666): cint;
function FpClose(Handle: cint): cint;
function FpRead(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
function FpRead(Handle: cint; var Buffer; Size: TSize): TSSize;
function FpWrite(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
function FpWrite(Handle: cint; const Buffer; Size: TSize): TSSize;
function FpLSeek(Handle: cint; Offset: TOff; Whence: cint): TOff;
function FpFTruncate(Handle: cint; Size: TOff): cint;
function FpFSync(Handle: cint): cint;
function FpFLock(Handle, Operation: cint): cint;
function FpFcntl(Handle, Command: cint; Argument: cint = 0): cint;
function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
function FpDup(Handle: cint): cint;
function FpDup2(Handle, Copy: cint): cint;
function FpPipe(var Ends: TFilDes): cint;
function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;

function FpStat(const Path: RawByteString; var Info: Stat): cint;
function FpLStat(const Path: RawByteString; var Info: Stat): cint;
function FpFStat(Handle: cint; var Info: Stat): cint;
function FpS_ISDIR(Mode: TMode): Boolean;
function FpS_ISREG(Mode: TMode): Boolean;
function FpS_ISLNK(Mode: TMode): Boolean;
function FpS_ISCHR(Mode: TMode): Boolean;
function FpS_ISBLK(Mode: TMode): Boolean;
function FpS_ISFIFO(Mode: TMode): Boolean;
function FpS_ISSOCK(Mode: TMode): Boolean;
function FpAccess(const Path: RawByteString; Mode: cint): cint;
function FpChmod(const Path: RawByteString; Mode: TMode): cint;
function FpUmask(Mask: TMode): TMode;
function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
function FpUnlink(const Path: RawByteString): cint;
function FpRename(const Path, NewPath: RawByteString): cint;
function FpLink(const Path, NewPath: RawByteString): cint;
function FpSymlink(Target, Path: PChar): cint;
function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
function FpReadLink(const Path: RawByteString): RawByteString;

function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
function FpRmdir(const Path: RawByteString): cint;
function FpChdir(const Path: RawByteString): cint;
function FpGetcwd: RawByteString;
function FpOpenDir(const Path: RawByteString): PDir;
function FpReadDir(var Directory: Dir): PDirent;
function FpCloseDir(var Directory: Dir): cint;

function FpGetPid: TPid;
function FpGetPPid: TPid;
function FpGetUid: TUid;
function FpGetEUid: TUid;
function FpGetGid: TGid;
function FpUname(var Name: UtsName): cint;
function FpGetEnv(const Name: RawByteString): PChar;
function FpFork: TPid;
function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
function FpWaitPid(Process: TPid; Status: pcint; Options: cint): TPid;
function FpWaitPid(Process: TPid; var Status: cint; Options: cint): TPid;
function FpWait(var Status: cint): TPid;
procedure FpExit(Status: cint);
function WIfExited(Status: cint): Boolean;
function WExitStatus(Status: cint): cint;
function WIfSignaled(Status: cint): Boolean;
function WTermSig(Status: cint): cint;

function FpKill(Process: TPid; Signal: cint): cint;
function FpSigAction(Signal: cint; Action, Previous: PSigActionRec): cint;
function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
function FpSigProcMask(How: cint; Signals, Previous: PSigSet): cint;
function FpSigEmptySet(var Signals: TSigSet): cint;
function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;

function FpClockGetTime(Clock: cint; out Time: TimeSpec): cint;
function FpTime: time_t;
function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
function FpMmap(Start: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
function FpMunmap(Start: Pointer; Size: TSize): cint;
function FpMprotect(Start: Pointer; Size: TSize; Protection: cint): cint;

implementation

{$I system_calls.inc}

const
  AtLinkItself = $100;
  AtDirectory = $200;
  AtHandleItself = $1000;
  KernelSigSetSize = 8;

type
  TStatusTime = record
    Seconds: Int64;
    Nanoseconds, Reserved: Cardinal;
  end;

  { What statx fills, which unlike stat's record is the same on every CPU. }
  TStatus = record
    Mask, BlockSize: Cardinal;
    Attributes: QWord;
    Links, User, Group: Cardinal;
    Mode: Word;
    Inode, Size, Blocks, AttributesMask: QWord;
    Accessed, Born, Changed, Modified: TStatusTime;
    SpecialMajor, SpecialMinor, DeviceMajor, DeviceMinor: Cardinal;
    Reserved: array[0..13] of QWord;
  end;

  { What waitid fills. Not every CPU has the older calls. }
  TChildInfo = record
    Signal, Error, Cause: cint;
    case Byte of
      0: (Process, User, Status: cint);
      1: (Room: array[0..116 div SizeOf(Pointer)] of Pointer);
  end;

threadvar
  LastError: cint;

function Answer(Raw: PtrInt): PtrInt;
begin
  if PtrUInt(Raw) < PtrUInt(-4095) then
    Exit(Raw);
  LastError := -Raw;
  Result := -1;
end;

function Address(const Path: RawByteString): PtrInt;
begin
  Result := PtrInt(PChar(Path));
end;

function ReadStatus(Base: cint; const Path: RawByteString; Flags: cint; var Info: Stat): cint;
const
  BasicFields = $7FF;
var
  Status: TStatus;
begin
  Result := Answer(Kernel(SysStatus, Base, Address(Path), Flags, BasicFields, PtrInt(@Status)));
  if Result < 0 then
    Exit;
  Info.st_dev := QWord(Status.DeviceMinor shr 8) shl 20 or Status.DeviceMajor shl 8 or Status.DeviceMinor and $FF;
  Info.st_ino := Status.Inode;
  Info.st_nlink := Status.Links;
  Info.st_mode := Status.Mode;
  Info.st_uid := Status.User;
  Info.st_gid := Status.Group;
  Info.st_size := Status.Size;
  Info.st_blksize := Status.BlockSize;
  Info.st_blocks := Status.Blocks;
  Info.st_atime := Status.Accessed.Seconds;
  Info.st_atime_nsec := Status.Accessed.Nanoseconds;
  Info.st_mtime := Status.Modified.Seconds;
  Info.st_mtime_nsec := Status.Modified.Nanoseconds;
  Info.st_ctime := Status.Changed.Seconds;
  Info.st_ctime_nsec := Status.Changed.Nanoseconds;
end;

function WaitStatusOf(const Child: TChildInfo): cint;
begin
  case Child.Cause of
    1: Result := Child.Status shl 8; { exited }
    2: Result := Child.Status; { killed }
    3: Result := Child.Status or $80; { dumped core }
    6: Result := $FFFF; { continued }
  else
    Result := Child.Status shl 8 or $7F; { stopped }
  end;
end;

function FpGetErrno: cint;
begin
  Result := LastError;
end;

procedure FpSetErrno(Number: cint);
begin
  LastError := Number;
end;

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

function FpStat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := ReadStatus(AtWorkingDirectory, Path, 0, Info);
end;

function FpLStat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := ReadStatus(AtWorkingDirectory, Path, AtLinkItself, Info);
end;

function FpFStat(Handle: cint; var Info: Stat): cint;
begin
  Result := ReadStatus(Handle, '', AtHandleItself, Info);
end;

function FpS_ISDIR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFDIR;
end;

function FpS_ISREG(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFREG;
end;

function FpS_ISLNK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFLNK;
end;

function FpS_ISCHR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFCHR;
end;

function FpS_ISBLK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFBLK;
end;

function FpS_ISFIFO(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFIFO;
end;

function FpS_ISSOCK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFSOCK;
end;

function FpAccess(const Path: RawByteString; Mode: cint): cint;
begin
  Result := Answer(Kernel(SysAccessAt, AtWorkingDirectory, Address(Path), Mode));
end;

function FpChmod(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := Answer(Kernel(SysChangeModeAt, AtWorkingDirectory, Address(Path), Mode));
end;

function FpUmask(Mask: TMode): TMode;
begin
  Result := Kernel(SysUmask, Mask);
end;

function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
var
  Exact: array[0..1] of TimeSpec;
begin
  if Times = nil then
    Exit(Answer(Kernel(SysSetTimesAt, AtWorkingDirectory, Address(Path), 0, 0)));
  FillChar(Exact, SizeOf(Exact), 0);
  Exact[0].tv_sec := Times^.actime;
  Exact[1].tv_sec := Times^.modtime;
  Result := Answer(Kernel(SysSetTimesAt, AtWorkingDirectory, Address(Path), PtrInt(@Exact), 0));
end;

function FpUnlink(const Path: RawByteString): cint;
begin
  Result := Answer(Kernel(SysUnlinkAt, AtWorkingDirectory, Address(Path), 0));
end;

function FpRename(const Path, NewPath: RawByteString): cint;
begin
  Result := Answer(Kernel(SysRenameAt, AtWorkingDirectory, Address(Path), AtWorkingDirectory, Address(NewPath), 0));
end;

function FpLink(const Path, NewPath: RawByteString): cint;
begin
  Result := Answer(Kernel(SysLinkAt, AtWorkingDirectory, Address(Path), AtWorkingDirectory, Address(NewPath), 0));
end;

function FpSymlink(Target, Path: PChar): cint;
begin
  Result := Answer(Kernel(SysSymlinkAt, PtrInt(Target), AtWorkingDirectory, PtrInt(Path)));
end;

function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
begin
  Result := Answer(Kernel(SysReadLinkAt, AtWorkingDirectory, PtrInt(Path), PtrInt(Buffer), Size));
end;

function FpReadLink(const Path: RawByteString): RawByteString;
var
  Buffer: array[0..PATH_MAX] of Char;
begin
  SetString(Result, PChar(@Buffer), FpReadLink(PChar(Path), @Buffer[0], SizeOf(Buffer)));
end;

function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := Answer(Kernel(SysMakeDirectoryAt, AtWorkingDirectory, Address(Path), Mode));
end;

function FpRmdir(const Path: RawByteString): cint;
begin
  Result := Answer(Kernel(SysUnlinkAt, AtWorkingDirectory, Address(Path), AtDirectory));
end;

function FpChdir(const Path: RawByteString): cint;
begin
  Result := Answer(Kernel(SysChangeDirectory, Address(Path)));
end;

function FpGetcwd: RawByteString;
begin
  GetDir(0, Result);
end;

function FpOpenDir(const Path: RawByteString): PDir;
var
  Handle: cint;
begin
  Handle := FpOpen(Path, O_RDONLY or O_DIRECTORY or O_CLOEXEC);
  if Handle < 0 then
    Exit(nil);
  Result := AllocMem(SizeOf(Dir));
  Result^.dd_fd := Handle;
end;

function FpReadDir(var Directory: Dir): PDirent;
begin
  with Directory do
  begin
    if dd_loc >= dd_size then
    begin
      dd_loc := 0;
      dd_size := Answer(Kernel(SysReadDirectory, dd_fd, PtrInt(@dd_buf), SizeOf(dd_buf)));
      if dd_size <= 0 then
        Exit(nil);
    end;
    Result := PDirent(@dd_buf[dd_loc]);
    Inc(dd_loc, Result^.d_reclen);
  end;
end;

function FpCloseDir(var Directory: Dir): cint;
begin
  Result := FpClose(Directory.dd_fd);
  FreeMem(@Directory);
end;

function FpGetPid: TPid;
begin
  Result := Kernel(SysProcessId);
end;

function FpGetPPid: TPid;
begin
  Result := Kernel(SysParentId);
end;

function FpGetUid: TUid;
begin
  Result := Kernel(SysUserId);
end;

function FpGetEUid: TUid;
begin
  Result := Kernel(SysEffectiveUserId);
end;

function FpGetGid: TGid;
begin
  Result := Kernel(SysGroupId);
end;

function FpUname(var Name: UtsName): cint;
begin
  Result := Answer(Kernel(SysUname, PtrInt(@Name)));
end;

function FpGetEnv(const Name: RawByteString): PChar;
var
  Entry: PPChar;
begin
  Entry := envp;
  while Entry^ <> nil do
  begin
    if (StrLen(Entry^) > Length(Name)) and (Entry^[Length(Name)] = '=') and (CompareByte(Entry^^, PChar(Name)^,
      Length(Name)) = 0) then
      Exit(Entry^ + Length(Name) + 1);
    Inc(Entry);
  end;
  Result := nil;
end;

function FpFork: TPid;
begin
  Result := Answer(Kernel(SysClone, SIGCHLD, 0, 0, 0, 0));
end;

function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := Answer(Kernel(SysExecute, Address(Path), PtrInt(Arguments), PtrInt(Environment)));
end;

function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, envp);
end;

function FpWaitPid(Process: TPid; Status: pcint; Options: cint): TPid;
const
  AnyChild = 0;
  OneChild = 1;
  InGroup = 2;
  HasEnded = 4;
var
  Kind: cint;
  Child: TChildInfo;
begin
  Kind := InGroup;
  if Process > 0 then
    Kind := OneChild
  else if Process = -1 then
    Kind := AnyChild;
  Child.Process := 0;
  if Answer(Kernel(SysWaitId, Kind, Abs(Process), PtrInt(@Child), Options or HasEnded, 0)) < 0 then
    Exit(-1);
  Result := Child.Process;
  if (Status <> nil) and (Result <> 0) then
    Status^ := WaitStatusOf(Child);
end;

function FpWaitPid(Process: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitPid(Process, pcint(@Status), Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitPid(-1, Status, 0);
end;

procedure FpExit(Status: cint);
begin
  Kernel(SysExitGroup, Status);
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := WTermSig(Status) = 0;
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := WTermSig(Status) in [1..$7E];
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Answer(Kernel(SysKill, Process, Signal));
end;

function FpSigAction(Signal: cint; Action, Previous: PSigActionRec): cint;
var
  Wanted, Former: TKernelSigAction;
begin
  if Action = nil then
    Result := Answer(KernelSigAction(Signal, nil, @Former))
  else
  begin
    Wanted.Handler := CodePointer(Action^.sa_handler);
    Wanted.Flags := Action^.sa_flags;
    Move(Action^.sa_mask, Wanted.Mask, KernelSigSetSize);
    Result := Answer(KernelSigAction(Signal, @Wanted, @Former));
  end;
  if (Result < 0) or (Previous = nil) then
    Exit;
  Previous^ := Default(SigActionRec);
  Previous^.sa_handler := SigActionHandler(Former.Handler);
  Previous^.sa_flags := Former.Flags;
  Move(Former.Mask, Previous^.sa_mask, KernelSigSetSize);
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action, Previous: SigActionRec;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(Handler);
  if FpSigAction(Signal, @Action, @Previous) < 0 then
    Exit(SignalHandler(Pointer(SIG_ERR)));
  Result := SignalHandler(Previous.sa_handler);
end;

function FpSigProcMask(How: cint; Signals, Previous: PSigSet): cint;
begin
  Result := Answer(Kernel(SysSigProcMask, How, PtrInt(Signals), PtrInt(Previous), KernelSigSetSize));
end;

function FpSigEmptySet(var Signals: TSigSet): cint;
begin
  Result := 0;
  FillChar(Signals, SizeOf(Signals), 0);
end;

function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
begin
  PByte(@Signals)[(Signal - 1) shr 3] := PByte(@Signals)[(Signal - 1) shr 3] or 1 shl ((Signal - 1) and 7);
  Result := 0;
end;

function FpClockGetTime(Clock: cint; out Time: TimeSpec): cint;
begin
  Result := Answer(Kernel(SysClockTime, Clock, PtrInt(@Time)));
end;

function FpTime: time_t;
var
  Time: TimeSpec;
begin
  FpClockGetTime(CLOCK_REALTIME, Time);
  Result := Time.tv_sec;
end;

function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
begin
  Result := Answer(Kernel(SysClockSleep, CLOCK_MONOTONIC, 0, PtrInt(Wanted), PtrInt(Left)));
end;

function FpMmap(Start: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
begin
{$ifdef CPU32}
  { The kernel counts in pages. }
  if Offset and 4095 <> 0 then
    Exit(Pointer(Answer(-ESysEINVAL)));
  Offset := Offset shr 12;
{$endif}
  Result := Pointer(Answer(Kernel(SysMap, PtrInt(Start), Size, Protection, Flags, Handle, Offset)));
end;

function FpMunmap(Start: Pointer; Size: TSize): cint;
begin
  Result := Answer(Kernel(SysUnmap, PtrInt(Start), Size));
end;

function FpMprotect(Start: Pointer; Size: TSize; Protection: cint): cint;
begin
  Result := Answer(Kernel(SysProtect, PtrInt(Start), Size, Protection));
end;

end.
