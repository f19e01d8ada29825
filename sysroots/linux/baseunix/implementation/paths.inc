{ Files and folders by their names. }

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

function FpLStat(const Path: RawByteString; Info: PStat): cint;
begin
  Result := FpLStat(Path, Info^);
end;

function FpMkFifo(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := Answer(Kernel(SysMakeNodeAt, AtWorkingDirectory, Address(Path), Mode or S_IFIFO, 0));
end;

function FpChown(const Path: RawByteString; User: TUid; Group: TGid): cint;
begin
  Result := Answer(Kernel(SysChangeOwnerAt, AtWorkingDirectory, Address(Path), PtrInt(User), PtrInt(Group), 0));
end;

function FpGetcwd(Buffer: PChar; Size: TSize): PChar;
begin
  Result := Buffer;
  if Answer(Kernel(SysGetDirectory, PtrInt(Buffer), Size)) < 0 then
    Result := nil;
end;

function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
begin
  Result := Answer(Kernel(SysFileSystemStatus, Address(Path), {$ifdef CPU32} SizeOf(Info^), {$endif} PtrInt(Info)));
end;
