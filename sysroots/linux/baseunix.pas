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
  PFilDes = ^TFilDes;
  TFDSet = bitpacked array[0..FD_MAXFDSET - 1] of Boolean;
  PFDSet = ^TFDSet;
  TGrpArr = array[0..0] of TGid;
  rlim_t = QWord;

  TimeZone = record
    tz_minuteswest, tz_dsttime: cint;
  end;
  TTimeZone = TimeZone;
  PTimeZone = ^TimeZone;

  FLock = record
    l_type, l_whence: cshort;
    l_start, l_len: TOff;
    l_pid: TPid;
  end;

  IoVec = record
    iov_base: Pointer;
    iov_len: size_t;
  end;
  TIoVec = IoVec;
  PIoVec = ^IoVec;

  Tms = record
    tms_utime, tms_stime, tms_cutime, tms_cstime: clock_t;
  end;
  TTms = Tms;
  PTms = ^Tms;

  TRLimit = record
    rlim_cur, rlim_max: rlim_t;
  end;
  PRLimit = ^TRLimit;

  TStatFS = UnixType.TStatFS;
  PStatFS = UnixType.PStatFS;

  Stat = record
    st_dev, st_rdev, st_ino, st_nlink: QWord;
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
  SigSet = TSigSet;
  sigset_t = TSigSet;
  PSigSet = ^TSigSet;
  TSigInfo = record
    si_signo, si_errno, si_code: cint;
  end;
  PSigInfo = ^TSigInfo;
  PSigContext = Pointer;
  SignalHandler = procedure(Signal: cint); cdecl;
  SigActionHandler = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  TSignalHandler = SignalHandler;
  TSigActionHandler = SigActionHandler;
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

{$I baseunix/interface/handles.inc}
{$I baseunix/interface/paths.inc}
{$I baseunix/interface/processes.inc}
{$I baseunix/interface/signals.inc}
{$I baseunix/interface/clocks_and_memory.inc}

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

{$I answer.inc}

function Address(const Path: RawByteString): PtrInt;
begin
  Result := PtrInt(PChar(Path));
end;

function DeviceNumber(Major, Minor: QWord): QWord;
begin
  Result := Minor shr 8 shl 20 or Major shl 8 or Minor and $FF;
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
  Info.st_dev := DeviceNumber(Status.DeviceMajor, Status.DeviceMinor);
  Info.st_rdev := DeviceNumber(Status.SpecialMajor, Status.SpecialMinor);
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

{$I baseunix/implementation/handles.inc}
{$I baseunix/implementation/paths.inc}
{$I baseunix/implementation/processes.inc}
{$I baseunix/implementation/signals.inc}
{$I baseunix/implementation/clocks_and_memory.inc}

end.
