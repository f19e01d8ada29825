{ Files and folders. What depends on the system is in the sysroot. }

function TSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function FileCreate(const Name: RawByteString; Rights: Integer): THandle;
begin
  Result := FileCreate(Name, fmShareExclusive, Rights);
end;

function FileAge(const Name: RawByteString; out Modified: TDateTime; FollowLink: Boolean): Boolean;
var
  Found: TSearchRec;
begin
  Result := (LastDelimiter('*?', Name) = 0) and (FindFirst(Name, faAnyFile or faSymLink * Ord(not FollowLink), Found) = 0);
  Modified := 0;
  if Result then
    Modified := Found.TimeStamp;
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

{ `?` is a character of UTF-8 with its accents, or any other byte. }
function MatchesPattern(Name, Pattern: PChar): Boolean;
var
  Size: SizeInt;
begin
  if Pattern^ = '*' then
    Exit(MatchesPattern(Name, Pattern + 1) or ((Name^ <> #0) and MatchesPattern(Name + 1, Pattern)));
  if Name^ = #0 then
    Exit(Pattern^ = #0);
  Size := 1;
  if Pattern^ = '?' then
    Size := Utf8CodePointLen(Name, StrLen(Name), True);
  if Size < 1 then
    Size := 1;
  Result := (Pattern^ in ['?', Name^]) and MatchesPattern(Name + Size, Pattern + 1);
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

function TUnicodeSearchRec.Takes(Status: LongInt): LongInt;
begin
  Time := FSearch.Time;
  Size := FSearch.Size;
  Attr := FSearch.Attr;
  Name := UnicodeString(FSearch.Name);
  Mode := FSearch.Mode;
  Result := Status;
end;

function FindFirst(const Path: UnicodeString; Attr: LongInt; out Found: TUnicodeSearchRec): LongInt;
begin
  Result := Found.Takes(FindFirst(ToSingleByteFileSystemEncodedFileName(Path), Attr, Found.FSearch));
end;

function FindNext(var Found: TUnicodeSearchRec): LongInt;
begin
  Result := Found.Takes(FindNext(Found.FSearch));
end;

procedure FindClose(var Found: TUnicodeSearchRec);
begin
  FindClose(Found.FSearch);
end;

function FileSearch(const Name, Folders: RawByteString; Options: TFileSearchOptions): RawByteString;
begin
  if sfoStripQuotes in Options then
    Exit(FileSearch(Name, string(Folders).Replace('"', ''), sfoImplicitCurrentDir in Options));
  Result := FileSearch(Name, Folders, sfoImplicitCurrentDir in Options);
end;

function FileSetAttr(const Name: RawByteString; Attr: LongInt): LongInt;
begin
  Result := -1;
end;

function GetFileAsString(const Name: RawByteString; Encoding: TEncoding): RawByteString;
begin
  Result := Encoding.GetAnsiString(GetFileContents(Name));
end;

function ExpandFileNameCase(const Name: RawByteString; out Match: TFilenameCaseMatch): RawByteString;
var
  Found: TSearchRec;
  Folder, Wanted: RawByteString;
  FolderMatch: TFilenameCaseMatch = mkExactMatch;
begin
  Result := ExpandFileName(Name);
  Folder := ExtractFilePath(Result);
  Wanted := ExtractFileName(Result);
  if not DirectoryExists(Folder) then
    Folder := ExpandFileNameCase(ExcludeTrailingPathDelimiter(Folder), FolderMatch) + PathDelim;
  Match := mkNone;
  if (FolderMatch = mkNone) or (LastDelimiter('*?', ExtractFilePath(Result)) > 0) then
    Exit;
  if FindFirst(Folder + Wanted, faAnyFile, Found) = 0 then
  begin
    Match := FolderMatch;
    Result := Folder + Found.Name;
  end
  else if FindFirst(Folder + '*', faAnyFile, Found) = 0 then
    repeat
      if not MatchesPattern(PChar(AnsiUpperCase(Found.Name)), PChar(AnsiUpperCase(Wanted))) then
        Continue;
      if Match = mkNone then
        Result := Folder + Found.Name;
      if (Match = mkNone) and (FolderMatch <> mkAmbiguous) then
        Match := mkSingleMatch
      else
        Match := mkAmbiguous;
    until FindNext(Found) <> 0;
  FindClose(Found);
end;

function MeasureDisk(Drive: Byte; OnlyFree: Boolean): Int64;
begin
  case Drive of
    0: Result := OsDiskSpace('.', OnlyFree);
    3: Result := OsDiskSpace('/', OnlyFree);
  else
    Result := -1;
  end;
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := MeasureDisk(Drive, True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := MeasureDisk(Drive, False);
end;

function FileSetDate(Handle: THandle; Age: Int64): LongInt;
begin
  Result := FileSetDate('/proc/self/fd/' + IntToStr(Handle), Age);
end;
