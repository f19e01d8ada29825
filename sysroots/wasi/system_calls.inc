{ The calls of WASI preview 1. Each returns 0, or the number of an error. }

const
  Wasi = 'wasi_snapshot_preview1';
  FollowingLinks = 1;
  RealTimeClock = 0;
  MonotonicClock = 1;

type
  TWasiFileKind = type Byte;

const
  KindDirectory = 3;
  KindRegular = 4;
  KindLink = 7;

type
  TWasiBuffer = record
    Start: Pointer;
    Size: SizeInt;
  end;

  TWasiStatus = record
    Device, Inode: QWord;
    Kind: TWasiFileKind;
    { The times are in nanoseconds. }
    Links, Size, Accessed, Modified, Changed: Int64;
  end;

function WasiClose(Handle: THandle): LongInt; external Wasi name 'fd_close';
function WasiRead(Handle: THandle; constref Buffers: TWasiBuffer; Count: SizeInt; out Done: SizeInt): LongInt;
  external Wasi name 'fd_read';
function WasiWrite(Handle: THandle; constref Buffers: TWasiBuffer; Count: SizeInt; out Done: SizeInt): LongInt;
  external Wasi name 'fd_write';
function WasiSeek(Handle: THandle; Offset: Int64; Origin: LongInt; out Reached: Int64): LongInt;
  external Wasi name 'fd_seek';
function WasiTruncate(Handle: THandle; Size: Int64): LongInt; external Wasi name 'fd_filestat_set_size';
function WasiSync(Handle: THandle): LongInt; external Wasi name 'fd_sync';
function WasiHandleStatus(Handle: THandle; out Status: TWasiStatus): LongInt; external Wasi name 'fd_filestat_get';
function WasiReadDirectory(Handle: THandle; var Buffer; Size: SizeInt; Cookie: QWord; out Used: SizeInt): LongInt;
  external Wasi name 'fd_readdir';

function WasiOpen(Folder: THandle; Lookup: LongInt; Path: PChar; Size: SizeInt; Creation: LongInt;
  Rights, InheritedRights: QWord; Flags: LongInt; out Handle: THandle): LongInt; external Wasi name 'path_open';
function WasiStatus(Folder: THandle; Lookup: LongInt; Path: PChar; Size: SizeInt; out Status: TWasiStatus): LongInt;
  external Wasi name 'path_filestat_get';
function WasiSetTimes(Folder: THandle; Lookup: LongInt; Path: PChar; Size: SizeInt; Accessed, Modified: Int64;
  Which: LongInt): LongInt; external Wasi name 'path_filestat_set_times';
function WasiUnlink(Folder: THandle; Path: PChar; Size: SizeInt): LongInt; external Wasi name 'path_unlink_file';
function WasiRename(Folder: THandle; Path: PChar; Size: SizeInt; NewFolder: THandle; NewPath: PChar;
  NewSize: SizeInt): LongInt; external Wasi name 'path_rename';
function WasiMakeDirectory(Folder: THandle; Path: PChar; Size: SizeInt): LongInt;
  external Wasi name 'path_create_directory';
function WasiRemoveDirectory(Folder: THandle; Path: PChar; Size: SizeInt): LongInt;
  external Wasi name 'path_remove_directory';

function WasiTime(Clock: LongInt; Precision: Int64; out Nanoseconds: Int64): LongInt;
  external Wasi name 'clock_time_get';
function WasiRandom(out Buffer; Size: SizeInt): LongInt; external Wasi name 'random_get';
