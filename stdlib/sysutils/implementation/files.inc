{ Files and folders. What depends on the system is in the sysroot. }

function TSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function FileCreate(const Name: RawByteString; Rights: Integer): THandle;
begin
  Result := FileCreate(Name, fmShareExclusive, Rights);
end;

function FileAge(const Name: RawByteString; out Modified: TDateTime): Boolean;
begin
  Result := FileAge(Name) <> -1;
  Modified := FileDateToDateTime(FileAge(Name));
end;

function GetCurrentDir: AnsiString;
begin
  GetDir(0, Result);
end;

function ForceDirectories(const Name: RawByteString): Boolean;
var
  Folder: RawByteString;
begin
  if Name = '' then
    raise EInOutError.Create(SCannotCreateEmptyDir);
  Folder := ExcludeTrailingPathDelimiter(Name);
  Result := (Folder = '') or DirectoryExists(Folder) or (((ExtractFilePath(Folder) = '') or
    ForceDirectories(ExtractFilePath(Folder))) and (CreateDir(Folder) or DirectoryExists(Folder)));
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function GetFileContents(const Name: RawByteString): TBytes;
var
  Handle: THandle;
  Size, Got: SizeInt;
begin
  Handle := FileOpen(Name, fmOpenRead or fmShareDenyNone);
  if Handle = feInvalidHandle then
    raise EFileNotFoundException.Create(SFileNotFound);
  Result := nil;
  Size := 0;
  repeat
    SetLength(Result, 2 * Size + 4096);
    Got := FileRead(Handle, Result[Size], Lesser(Length(Result) - Size, MaxInt));
    Inc(Size, Got);
  until Got <= 0;
  FileClose(Handle);
  if Got < 0 then
    RaiseLastOSError;
  SetLength(Result, Size);
end;

function GetFileAsString(const Name: RawByteString): RawByteString;
var
  Bytes: TBytes;
begin
  Bytes := GetFileContents(Name);
  SetString(Result, PChar(Bytes), Length(Bytes));
end;

function FileSearch(const Name, Folders: RawByteString; AlsoHere: Boolean): RawByteString;
var
  Folder: string;
begin
  if AlsoHere and FileExists(Name) then
    Exit(Name);
  for Folder in string(Folders).Split([PathSep, ';']) do
    if (Folder <> '') and FileExists(IncludeTrailingPathDelimiter(Folder) + Name) then
      Exit(IncludeTrailingPathDelimiter(Folder) + Name);
  Result := '';
end;

function ExeSearch(const Name: RawByteString; const Folders: RawByteString): RawByteString;
begin
  Result := FileSearch(Name, BoolToStr(Folders = '', GetEnvironmentVariable('PATH'), Folders), False);
end;

function MatchesPattern(Name, Pattern: PChar): Boolean;
begin
  if Pattern^ = '*' then
    Exit(MatchesPattern(Name, Pattern + 1) or ((Name^ <> #0) and MatchesPattern(Name + 1, Pattern)));
  if Name^ = #0 then
    Exit(Pattern^ = #0);
  Result := (Pattern^ in ['?', Name^]) and MatchesPattern(Name + 1, Pattern + 1);
end;

function FindFirst(const Path: RawByteString; Attr: LongInt; out Found: TSearchRec): LongInt;
begin
  Found := Default(TSearchRec);
  Found.FFolder := SetDirSeparators(ExtractFilePath(Path));
  Found.FPattern := ExtractFileName(Path);
  Found.FWanted := Attr or faArchive or faReadOnly;
  if LastDelimiter('*?', Found.FPattern) = 0 then
    Exit(Ord(OsDescribe(Found, Found.FPattern)) - 1);
  Found.FindHandle := OsOpenFolder(Found.FFolder + '.');
  Result := FindNext(Found);
  if Result <> 0 then
    FindClose(Found);
end;

function FindNext(var Found: TSearchRec): LongInt;
var
  Name: PChar;
begin
  while Found.FindHandle <> nil do
  begin
    Name := OsNextName(Found.FindHandle);
    if Name = nil then
      Break;
    if MatchesPattern(Name, PChar(Found.FPattern)) and OsDescribe(Found, Name) then
      Exit(0);
  end;
  Result := -1;
end;

procedure FindClose(var Found: TSearchRec);
begin
  if Found.FindHandle <> nil then
    OsCloseFolder(Found.FindHandle);
  Found.FindHandle := nil;
end;
