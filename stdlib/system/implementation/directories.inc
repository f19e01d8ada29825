{ Making, removing and changing directories. }

procedure MkDir(const Path: RawByteString);
begin
  if (Path = '') or (InOutRes <> 0) then
    Exit;
  OsMakeDirectory(PChar(Path));
end;

procedure RmDir(const Path: RawByteString);
const
  IsCurrentDirectory = 16;
begin
  if (Path <> '') and Require(Path <> '.', IsCurrentDirectory) then
    OsRemoveDirectory(PChar(Path));
end;

procedure ChDir(const Path: RawByteString);
begin
  if (Path = '') or (InOutRes <> 0) then
    Exit;
  OsChangeDirectory(PChar(Path));
  { What is missing is a path, not a file. }
  if InOutRes = 2 then
    InOutRes := 3;
end;

procedure MkDir(const Path: UnicodeString);
begin
  MkDir(ToSingleByteFileSystemEncodedFileName(Path));
end;

procedure RmDir(const Path: UnicodeString);
begin
  RmDir(ToSingleByteFileSystemEncodedFileName(Path));
end;

procedure ChDir(const Path: UnicodeString);
begin
  ChDir(ToSingleByteFileSystemEncodedFileName(Path));
end;

procedure GetDir(Drive: Byte; var Path: OpenString);
begin
  Path := OsCurrentDirectory;
end;

procedure GetDir(Drive: Byte; var Path: RawByteString);
begin
  Path := OsCurrentDirectory;
end;

procedure GetDir(Drive: Byte; var Path: UnicodeString);
begin
  Path := PxxToUnicode(OsCurrentDirectory);
end;
