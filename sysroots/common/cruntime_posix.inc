{ The C library's calls on files, where there is a system with files. }

type
  { C's `struct stat`. }
  TCStatus = record
    Device, Inode, Links, Size, Blocks, Accessed, Modified, Changed: Int64;
    Mode, User, Group, BlockSize: LongWord;
  end;

const
  Billion = 1000000000;

function CError: LongInt; public name 'pxx_c_error';
begin
  Result := errno;
end;

function COpen(Path: PChar; Flags, Mode: LongInt): LongInt; public name 'pxx_c_open';
begin
  Result := FpOpen(Path, Flags, Mode);
end;

function CClose(Handle: LongInt): LongInt; public name 'pxx_c_close';
begin
  Result := FpClose(Handle);
end;

function CRead(Handle: LongInt; Bytes: PChar; Size: SizeInt): SizeInt; public name 'pxx_c_read';
begin
  Result := FpRead(Handle, Bytes, Size);
end;

function CWrite(Handle: LongInt; Bytes: PChar; Size: SizeInt): SizeInt; public name 'pxx_c_write';
begin
  Result := FpWrite(Handle, Bytes, Size);
end;

function CSeek(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64; public name 'pxx_c_seek';
begin
  Result := FpLSeek(Handle, Offset, Origin);
end;

function CTruncate(Handle: LongInt; Size: Int64): LongInt; public name 'pxx_c_truncate';
begin
  Result := FpFTruncate(Handle, Size);
end;

function CSync(Handle: LongInt): LongInt; public name 'pxx_c_sync';
begin
  Result := FpFSync(Handle);
end;

function CAccess(Path: PChar; Mode: LongInt): LongInt; public name 'pxx_c_access';
begin
  Result := FpAccess(Path, Mode);
end;

function CUnlink(Path: PChar): LongInt; public name 'pxx_c_unlink';
begin
  Result := FpUnlink(Path);
end;

function CRename(Path, NewPath: PChar): LongInt; public name 'pxx_c_rename';
begin
  Result := FpRename(Path, NewPath);
end;

function CMkdir(Path: PChar; Mode: LongInt): LongInt; public name 'pxx_c_mkdir';
begin
  Result := FpMkdir(Path, Mode);
end;

function CRmdir(Path: PChar): LongInt; public name 'pxx_c_rmdir';
begin
  Result := FpRmdir(Path);
end;

function CChdir(Path: PChar): LongInt; public name 'pxx_c_chdir';
begin
  Result := FpChdir(Path);
end;

function CStatus(Path: PChar; Handle, FollowsLink: LongInt; out Status: TCStatus): LongInt; public name 'pxx_c_status';
var
  Info: Stat;
begin
  Info := Default(Stat);
  if Path = nil then
    Result := FpFStat(Handle, Info)
  else if FollowsLink <> 0 then
    Result := FpStat(Path, Info)
  else
    Result := FpLStat(Path, Info);
  Status := Default(TCStatus);
  Status.Mode := Info.st_mode;
  Status.Size := Info.st_size;
  Status.Modified := Info.st_mtime;
{$ifdef LINUX}
  Status.Device := Info.st_dev;
  Status.Inode := Info.st_ino;
  Status.Links := Info.st_nlink;
  Status.Blocks := Info.st_blocks;
  Status.Accessed := Info.st_atime;
  Status.Changed := Info.st_ctime;
  Status.User := Info.st_uid;
  Status.Group := Info.st_gid;
  Status.BlockSize := Info.st_blksize;
{$endif}
end;

function CSetTimes(Path: PChar; Accessed, Modified: Int64): LongInt; public name 'pxx_c_set_times';
var
  Times: UTimBuf;
begin
  Times.actime := Accessed;
  Times.modtime := Modified;
  Result := FpUtime(Path, @Times);
end;

function CDirectory(Path: PChar; Size: SizeInt): LongInt; public name 'pxx_c_directory';
var
  Folder: RawByteString;
begin
  GetDir(0, Folder);
  Result := -Ord(Length(Folder) >= Size);
  if Result = 0 then
    Move(PChar(Folder)^, Path^, Length(Folder) + 1);
end;

function CClock(Clock: LongInt): Int64; public name 'pxx_c_clock';
var
  Time: TimeSpec;
begin
  Result := FpClockGetTime(Clock, Time);
  if Result = 0 then
    Result := Time.tv_sec * Billion + Time.tv_nsec;
end;
