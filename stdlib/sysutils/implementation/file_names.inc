{ Taking file names apart and putting them together. Only ExpandFileName looks at anything but the text. }

function LastSeparator(const Path: RawByteString): SizeInt;
begin
  Result := Length(Path);
  while (Result > 0) and not (Path[Result] in AllowDirectorySeparators + AllowDriveSeparators) do
    Dec(Result);
end;

function IsPathDelimiter(const Path: RawByteString; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and (Path[Index] in AllowDirectorySeparators);
end;

function ExtractFilePath(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1, LastSeparator(Path));
end;

function ExtractFileName(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, LastSeparator(Path) + 1, MaxInt);
end;

function ExtractFileDrive(const Path: RawByteString): RawByteString;
var
  Size, Separators: SizeInt;
begin
  if (Length(Path) >= 2) and (Path[2] in AllowDriveSeparators) then
    Exit(Copy(Path, 1, 2));
  if not (IsPathDelimiter(Path, 1) and IsPathDelimiter(Path, 2)) then
    Exit('');
  { A server and its share. }
  Size := 2;
  Separators := 0;
  while (Size < Length(Path)) and (Separators + Ord(IsPathDelimiter(Path, Size + 1)) < 2) do
  begin
    Inc(Size);
    Inc(Separators, Ord(IsPathDelimiter(Path, Size)));
  end;
  Result := Copy(Path, 1, Size);
end;

function ExtractFileDir(const Path: RawByteString): RawByteString;
var
  Last: SizeInt;
begin
  Last := LastSeparator(Path);
  Result := Copy(Path, 1, Last - Ord((Last > 1) and IsPathDelimiter(Path, Last) and
    (LastSeparator(Copy(Path, 1, Last - 1)) < Last - 1)));
end;

function ExtractFileExt(const Path: RawByteString): RawByteString;
var
  Point: SizeInt;
begin
  Point := LastDelimiter('.', Path);
  if Point <= LastSeparator(Path) + 1 then
    Exit('');
  Result := Copy(Path, Point, MaxInt);
end;

function ChangeFileExt(const Path, Extension: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1, Length(Path) - Length(ExtractFileExt(Path))) + Extension;
end;

function IncludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := Path + StringOfChar(PathDelim, Ord(not IsPathDelimiter(Path, Length(Path))));
end;

function ExcludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function IncludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := StringOfChar(PathDelim, Ord(not IsPathDelimiter(Path, 1))) + Path;
end;

function ExcludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), MaxInt);
end;

function IncludeTrailingBackslash(const Path: RawByteString): RawByteString;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingBackslash(const Path: RawByteString): RawByteString;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function SetDirSeparators(const Path: RawByteString): RawByteString;
begin
  Result := Path;
  DoDirSeparators(Result);
end;

procedure DoDirSeparators(var Path: RawByteString);
var
  I: SizeInt;
begin
  for I := 1 to Length(Path) do
    if IsPathDelimiter(Path, I) then
      Path[I] := PathDelim;
end;

function ConcatPaths(const Paths: array of RawByteString): RawByteString;
var
  I: SizeInt;
begin
  if Length(Paths) = 0 then
    Exit('');
  Result := Paths[0];
  for I := 1 to High(Paths) do
    Result := IncludeTrailingPathDelimiter(Result) + ExcludeLeadingPathDelimiter(Paths[I]);
end;

function ExpandFileName(const Path: RawByteString): RawByteString;
var
  Whole, Step: string;
begin
  Whole := SetDirSeparators(Path);
  if (Copy(Whole + PathDelim, 1, 2) = '~' + PathDelim) and (GetEnvironmentVariable('HOME') <> '') then
    Whole := GetEnvironmentVariable('HOME') + Copy(Whole, 2, MaxInt);
  if not IsPathDelimiter(Whole, 1) then
    Whole := GetCurrentDir + PathDelim + Whole;
  Result := '';
  for Step in Whole.Split([PathDelim]) do
    if Step = '..' then
      Result := Copy(Result, 1, LastSeparator(Result) - 1)
    else if (Step <> '') and (Step <> '.') then
      Result := Result + PathDelim + Step;
  if (Result = '') or IsPathDelimiter(Whole, Length(Whole)) then
    Result := Result + PathDelim;
end;

function ExpandUNCFileName(const Path: RawByteString): RawByteString;
begin
  Result := ExpandFileName(Path);
end;

function ExtractRelativePath(const Base, Destination: RawByteString): RawByteString;
var
  From, Target: RawByteString;
  Shared, I: SizeInt;
begin
  From := SetDirSeparators(ExtractFilePath(Base));
  Target := SetDirSeparators(Destination);
  Shared := 0;
  while (Shared < Lesser(Length(From), Length(Target))) and (From[Shared + 1] = Target[Shared + 1]) do
    Inc(Shared);
  Shared := LastSeparator(Copy(From, 1, Shared));
  Result := Copy(Target, Shared + 1, MaxInt);
  for I := Shared + 1 to Length(From) do
    if From[I] = PathDelim then
      Result := '..' + PathDelim + Result;
end;

function AnsiCompareFileName(const A, B: string): SizeInt;
begin
  if FileNameCaseSensitive then
    Result := AnsiCompareStr(A, B)
  else
    Result := AnsiCompareText(A, B);
end;

function SameFileName(const A, B: string): Boolean;
begin
  Result := AnsiCompareFileName(A, B) = 0;
end;

function ExtractShortPathName(const Path: RawByteString): RawByteString;
begin
  Result := Path;
end;

function AnsiLowerCaseFileName(const Path: string): string;
begin
  Result := AnsiLowerCase(Path);
end;

function AnsiUpperCaseFileName(const Path: string): string;
begin
  Result := AnsiUpperCase(Path);
end;
