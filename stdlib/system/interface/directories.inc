{ Making, removing and changing directories. }

procedure MkDir(const Path: RawByteString); iocheck;
procedure RmDir(const Path: RawByteString); iocheck;
procedure ChDir(const Path: RawByteString); iocheck;
procedure MkDir(const Path: UnicodeString); iocheck;
procedure RmDir(const Path: UnicodeString); iocheck;
procedure ChDir(const Path: UnicodeString); iocheck;
procedure GetDir(Drive: Byte; var Path: OpenString);
procedure GetDir(Drive: Byte; var Path: RawByteString);
procedure GetDir(Drive: Byte; var Path: UnicodeString);
