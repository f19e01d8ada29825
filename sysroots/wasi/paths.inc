{ Paths, and a current directory.

  WASI has neither: the host grants folders, each under a name, and a call takes one of them and a path within it.
  Relative names count from where the program starts, which is PWD, or else the root. }

type
  TGrant = record
    Kind: Byte;
    NameSize: SizeInt;
  end;

var
  { Each ends in a slash. Both are empty until a path is first used. }
  StartDirectory, CurrentDirectory: RawByteString;

function WasiGrant(Handle: THandle; out Grant: TGrant): LongInt; external Wasi name 'fd_prestat_get';
function WasiGrantName(Handle: THandle; Name: PChar; Size: SizeInt): LongInt; external Wasi name 'fd_prestat_dir_name';

function PxxErrorNumber(WasiError: LongInt): LongInt;
const
  Numbers: array[0..76] of Byte = (
    0, 7, 13, 98, 99, 97, 11, 114, 9, 74, 16, 125, 10, 103, 111, 104, 35, 89, 33, 122, 17, 14, 27, 113, 43, 84, 115, 4,
    22, 5, 106, 21, 40, 24, 31, 90, 72, 36, 100, 102, 101, 23, 105, 19, 2, 8, 37, 67, 12, 42, 92, 28, 38, 107, 20, 39,
    131, 88, 95, 25, 6, 75, 130, 1, 32, 71, 93, 91, 34, 30, 29, 3, 116, 110, 26, 18, 13);
begin
  Result := WasiError;
  if WasiError <= High(Numbers) then
    Result := Numbers[WasiError];
end;

{ Without `.` and `..`, and with a slash at the end. }
function AbsolutePath(const From, Path: RawByteString): RawByteString;
var
  Start, Stop: SizeInt;
  Name: RawByteString;
begin
  Result := From;
  if Copy(Path, 1, 1) = '/' then
    Result := '/';
  Start := 1;
  for Stop := 1 to Length(Path) + 1 do
    if (Stop > Length(Path)) or (Path[Stop] = '/') then
    begin
      Name := Copy(Path, Start, Stop - Start);
      Start := Stop + 1;
      if (Name = '..') and (Result <> '/') then
        repeat
          SetLength(Result, Length(Result) - 1);
        until Result[Length(Result)] = '/'
      else if (Name <> '') and (Name <> '.') and (Name <> '..') then
        Result := Result + Name + '/';
    end;
end;

function FullPath(const Path: RawByteString): RawByteString;
var
  Variable: PPChar;
begin
  if StartDirectory = '' then
  begin
    StartDirectory := '/';
    Variable := envp;
    while (Variable^ <> nil) and (CompareChar0(Variable^^, PChar('PWD=')^, 4) <> 0) do
      Inc(Variable);
    if Variable^ <> nil then
      StartDirectory := AbsolutePath('/', PChar(Variable^ + 4));
    CurrentDirectory := StartDirectory;
  end;
  Result := AbsolutePath(CurrentDirectory, Path);
end;

function PxxLocate(const Path: RawByteString; out Folder: THandle): RawByteString;
var
  Handle: THandle;
  Grant: TGrant;
  Name: RawByteString;
  Longest: SizeInt;
begin
  Result := FullPath(Path);
  Folder := UnusedHandle;
  Longest := 0;
  Handle := StdErrorHandle + 1;
  while (Path <> '') and (WasiGrant(Handle, Grant) = 0) do
  begin
    Name := StringOfChar(#0, Grant.NameSize + 1);
    WasiGrantName(Handle, PChar(Name), Length(Name));
    Name := AbsolutePath(StartDirectory, PChar(Name));
    if (Length(Name) > Longest) and (Copy(Result, 1, Length(Name)) = Name) then
    begin
      Folder := Handle;
      Longest := Length(Name);
    end;
    Inc(Handle);
  end;
  Result := Copy(Result, Longest + 1, Length(Result) - Longest - 1);
  if Result = '' then
    Result := '.';
end;

{ Outside the granted folders, nothing exists. }
function PathFailure(Folder: THandle; WasiError: LongInt): LongInt;
const
  NoSuchFile = 2;
begin
  if Folder = UnusedHandle then
    Exit(-NoSuchFile);
  Result := -PxxErrorNumber(WasiError);
end;

function PxxOpenPath(const Path: RawByteString; Openings: TPxxOpenings): THandle;
const
  Creations: array[TPxxOpening] of Byte = (0, 0, 1, 8, 0, 2);
  { Every handle may seek, tell, sync and give its status. }
  CommonRights = $200034;
  Rights: array[TPxxOpening] of DWord = ($2, $400040, 0, 0, 0, $4000);
var
  Folder: THandle;
  Within: RawByteString;
  Each: TPxxOpening;
  Creation, Wanted, Failure: LongInt;
begin
  Creation := 0;
  Wanted := CommonRights;
  for Each in Openings do
  begin
    Inc(Creation, Creations[Each]);
    Inc(Wanted, Rights[Each]);
  end;
  if poDirectory in Openings then
    Wanted := Rights[poDirectory];
  Within := PxxLocate(Path, Folder);
  Failure := WasiOpen(Folder, FollowingLinks, PChar(Within), Length(Within), Creation, Wanted, 0,
    Ord(poAppend in Openings), Result);
  if Failure <> 0 then
    Result := PathFailure(Folder, Failure);
end;

function ChangeDirectory(const Path: RawByteString): LongInt;
begin
  Result := PxxOpenPath(Path, [poDirectory]);
  if Result < 0 then
    Exit;
  WasiClose(Result);
  CurrentDirectory := FullPath(Path);
  Result := 0;
end;

function PxxActOnPath(const Path: RawByteString; Action: TPxxPathAction): LongInt;
var
  Folder: THandle;
  Within: RawByteString;
begin
  Within := PxxLocate(Path, Folder);
  case Action of
    paUnlink: Result := WasiUnlink(Folder, PChar(Within), Length(Within));
    paMakeDirectory: Result := WasiMakeDirectory(Folder, PChar(Within), Length(Within));
    paRemoveDirectory: Result := WasiRemoveDirectory(Folder, PChar(Within), Length(Within));
    paChangeDirectory: Exit(ChangeDirectory(Path));
  end;
  Result := PathFailure(Folder, Result);
end;

function PxxRenamePath(const Path, NewPath: RawByteString): LongInt;
var
  Folder, NewFolder: THandle;
  Within, NewWithin: RawByteString;
begin
  Within := PxxLocate(Path, Folder);
  NewWithin := PxxLocate(NewPath, NewFolder);
  Result := WasiRename(Folder, PChar(Within), Length(Within), NewFolder, PChar(NewWithin), Length(NewWithin));
  if Folder <> UnusedHandle then
    Folder := NewFolder;
  Result := PathFailure(Folder, Result);
end;
