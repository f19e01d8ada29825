{ The POSIX calls that SysUtils is built on, as far as WASI has them. A call that fails returns -1 and sets errno. }
unit PxxWasi;

interface

const
  ESysEINTR = 4;
  ESysEISDIR = 21;
  O_RDWR = 2;
  O_CREAT = $40;
  W_OK = 2;
  S_IWUSR = &200;
  CLOCK_REALTIME = 0;
  CLOCK_MONOTONIC = 1;

type
  Stat = record
    st_mode: Cardinal;
    st_size, st_mtime: Int64;
  end;

  UTimBuf = record
    actime, modtime: Int64;
  end;
  PUTimBuf = ^UTimBuf;

  TimeSpec = record
    tv_sec, tv_nsec: Int64;
  end;

  Dirent = record
    NextCookie, Inode: QWord;
    NameSize, Kind: DWord;
    d_name: array[0..1023] of Char;
  end;
  PDirent = ^Dirent;

  Dir = record
    Handle: THandle;
    Entry: Dirent;
  end;
  PDir = ^Dir;

var
  errno: LongInt;

function FpOpen(const Path: RawByteString; Flags, Mode: LongInt): LongInt;
function FpClose(Handle: THandle): LongInt;
function FpRead(Handle: THandle; Start: PChar; Size: SizeInt): SizeInt;
function FpWrite(Handle: THandle; Start: PChar; Size: SizeInt): SizeInt;
function FpLSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
function FpFTruncate(Handle: THandle; Size: Int64): LongInt;
function FpFSync(Handle: THandle): LongInt;

function FpStat(const Path: RawByteString; var Info: Stat): LongInt;
function FpLStat(const Path: RawByteString; var Info: Stat): LongInt;
function FpFStat(Handle: THandle; var Info: Stat): LongInt;
function FpS_ISDIR(Mode: Cardinal): Boolean;
function FpS_ISREG(Mode: Cardinal): Boolean;
function FpS_ISLNK(Mode: Cardinal): Boolean;
{ WASI has no permissions, so whatever exists may be used. }
function FpAccess(const Path: RawByteString; Mode: LongInt): LongInt;
function FpUtime(const Path: RawByteString; Times: PUTimBuf): LongInt;
function FpUnlink(const Path: RawByteString): LongInt;
function FpRename(const Path, NewPath: RawByteString): LongInt;

function FpMkdir(const Path: RawByteString; Mode: LongInt): LongInt;
function FpRmdir(const Path: RawByteString): LongInt;
function FpChdir(const Path: RawByteString): LongInt;
function FpOpenDir(const Path: RawByteString): PDir;
function FpReadDir(var Directory: Dir): PDirent;
function FpCloseDir(var Directory: Dir): LongInt;

function FpClockGetTime(Clock: LongInt; out Time: TimeSpec): LongInt;
function FpGetRandom(out Buffer; Size: SizeInt): LongInt;

implementation

{$I system_calls.inc}

const
  Second = 1000000000;
  KindBits = &170000;
  DirectoryMode = &40000;
  RegularMode = &100000;
  LinkMode = &120000;

{ For what System returns. }
function Outcome(Raw: LongInt): LongInt;
begin
  if Raw >= 0 then
    Exit(Raw);
  errno := -Raw;
  Result := -1;
end;

function Answer(WasiError: LongInt): LongInt;
begin
  Result := Outcome(-PxxErrorNumber(WasiError));
end;

function PathAnswer(Folder: THandle; WasiError: LongInt): LongInt;
const
  NoSuchFile = 2;
begin
  if Folder = UnusedHandle then
    Exit(Outcome(-NoSuchFile));
  Result := Answer(WasiError);
end;

function FpOpen(const Path: RawByteString; Flags, Mode: LongInt): LongInt;
const
  ByAccess: array[0..3] of TPxxOpenings = ([poRead], [poWrite], [poRead, poWrite], [poRead, poWrite]);
  ByCreation: array[Boolean] of TPxxOpenings = ([], [poCreate]);
begin
  Result := Outcome(PxxOpenPath(Path, ByAccess[Flags and 3] + ByCreation[Flags and O_CREAT <> 0]));
end;

function FpClose(Handle: THandle): LongInt;
begin
  Result := Answer(WasiClose(Handle));
end;

function BufferOf(Start: Pointer; Size: SizeInt): TWasiBuffer;
begin
  Result.Start := Start;
  Result.Size := Size;
end;

function FpRead(Handle: THandle; Start: PChar; Size: SizeInt): SizeInt;
begin
  if Answer(WasiRead(Handle, BufferOf(Start, Size), 1, Result)) < 0 then
    Result := -1;
end;

function FpWrite(Handle: THandle; Start: PChar; Size: SizeInt): SizeInt;
begin
  if Answer(WasiWrite(Handle, BufferOf(Start, Size), 1, Result)) < 0 then
    Result := -1;
end;

function FpLSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  if Answer(WasiSeek(Handle, Offset, Origin, Result)) < 0 then
    Result := -1;
end;

function FpFTruncate(Handle: THandle; Size: Int64): LongInt;
begin
  Result := Answer(WasiTruncate(Handle, Size));
end;

function FpFSync(Handle: THandle): LongInt;
begin
  Result := Answer(WasiSync(Handle));
end;

function InfoOf(const Status: TWasiStatus): Stat;
begin
  case Status.Kind of
    KindDirectory: Result.st_mode := DirectoryMode or &777;
    KindRegular: Result.st_mode := RegularMode or &666;
    KindLink: Result.st_mode := LinkMode or &777;
  else
    Result.st_mode := &666;
  end;
  Result.st_size := Status.Size;
  Result.st_mtime := Status.Modified div Second;
end;

function ReadStatus(const Path: RawByteString; Lookup: LongInt; var Info: Stat): LongInt;
var
  Folder: THandle;
  Within: RawByteString;
  Status: TWasiStatus;
begin
  Within := PxxLocate(Path, Folder);
  Result := PathAnswer(Folder, WasiStatus(Folder, Lookup, PChar(Within), Length(Within), Status));
  Info := InfoOf(Status);
end;

function FpStat(const Path: RawByteString; var Info: Stat): LongInt;
begin
  Result := ReadStatus(Path, FollowingLinks, Info);
end;

function FpLStat(const Path: RawByteString; var Info: Stat): LongInt;
begin
  Result := ReadStatus(Path, 0, Info);
end;

function FpFStat(Handle: THandle; var Info: Stat): LongInt;
var
  Status: TWasiStatus;
begin
  Result := Answer(WasiHandleStatus(Handle, Status));
  Info := InfoOf(Status);
end;

function FpS_ISDIR(Mode: Cardinal): Boolean;
begin
  Result := Mode and KindBits = DirectoryMode;
end;

function FpS_ISREG(Mode: Cardinal): Boolean;
begin
  Result := Mode and KindBits = RegularMode;
end;

function FpS_ISLNK(Mode: Cardinal): Boolean;
begin
  Result := Mode and KindBits = LinkMode;
end;

function FpAccess(const Path: RawByteString; Mode: LongInt): LongInt;
var
  Info: Stat;
begin
  Result := FpStat(Path, Info);
end;

function FpUtime(const Path: RawByteString; Times: PUTimBuf): LongInt;
const
  BothAsGiven = 5;
var
  Folder: THandle;
  Within: RawByteString;
begin
  Within := PxxLocate(Path, Folder);
  Result := PathAnswer(Folder, WasiSetTimes(Folder, FollowingLinks, PChar(Within), Length(Within),
    Times^.actime * Second, Times^.modtime * Second, BothAsGiven));
end;

function FpUnlink(const Path: RawByteString): LongInt;
begin
  Result := Outcome(PxxActOnPath(Path, paUnlink));
end;

function FpRename(const Path, NewPath: RawByteString): LongInt;
begin
  Result := Outcome(PxxRenamePath(Path, NewPath));
end;

function FpMkdir(const Path: RawByteString; Mode: LongInt): LongInt;
begin
  Result := Outcome(PxxActOnPath(Path, paMakeDirectory));
end;

function FpRmdir(const Path: RawByteString): LongInt;
begin
  Result := Outcome(PxxActOnPath(Path, paRemoveDirectory));
end;

function FpChdir(const Path: RawByteString): LongInt;
begin
  Result := Outcome(PxxActOnPath(Path, paChangeDirectory));
end;

function FpOpenDir(const Path: RawByteString): PDir;
var
  Handle: THandle;
begin
  Handle := Outcome(PxxOpenPath(Path, [poDirectory]));
  if Handle < 0 then
    Exit(nil);
  Result := AllocMem(SizeOf(Dir));
  Result^.Handle := Handle;
end;

{ Takes the first of the entries that fit. }
function FpReadDir(var Directory: Dir): PDirent;
var
  Used: SizeInt;
begin
  Result := @Directory.Entry;
  if (Answer(WasiReadDirectory(Directory.Handle, Result^, SizeOf(Dirent), Result^.NextCookie, Used)) < 0) or
    (Used = 0) or (Result^.NameSize > High(Result^.d_name)) then
    Exit(nil);
  Result^.d_name[Result^.NameSize] := #0;
end;

function FpCloseDir(var Directory: Dir): LongInt;
begin
  Result := FpClose(Directory.Handle);
  FreeMem(@Directory);
end;

function FpClockGetTime(Clock: LongInt; out Time: TimeSpec): LongInt;
begin
  Result := Answer(WasiTime(Clock, 1, Time.tv_nsec));
  Time.tv_sec := Time.tv_nsec div Second;
  Time.tv_nsec := Time.tv_nsec mod Second;
end;

function FpGetRandom(out Buffer; Size: SizeInt): LongInt;
begin
  Result := Answer(WasiRandom(Buffer, Size));
end;

end.
