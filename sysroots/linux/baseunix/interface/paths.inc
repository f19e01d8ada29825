{ Files and folders by their names. }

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
function FpLStat(const Path: RawByteString; Info: PStat): cint;
function FpMkFifo(const Path: RawByteString; Mode: TMode): cint;
function FpChown(const Path: RawByteString; User: TUid; Group: TGid): cint;
function FpGetcwd(Buffer: PChar; Size: TSize): PChar;
function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
