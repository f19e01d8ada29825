{ The process: its environment, its folders, its clock and its children. }

function GetEnvironmentVariableCount: Integer;
begin
  Result := 0;
  while envp[Result] <> nil do
    Inc(Result);
end;

function GetEnvironmentString(Index: Integer): string;
begin
  if (Index < 1) or (Index > GetEnvironmentVariableCount) then
    Exit('');
  Result := envp[Index - 1];
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

procedure Beep;
begin
  if Assigned(OnBeep) then
    OnBeep()
  else
    Write(#7);
  Flush(Output);
end;

function ExecuteProcess(const Path, CommandLine: RawByteString; Flags: TExecuteFlags): Integer;
var
  Arguments: array of RawByteString;
  Argument: string;
begin
  Arguments := nil;
  for Argument in string(CommandLine).Split([' ', #9], '"', '"', TStringSplitOptions.ExcludeEmpty) do
    Insert(RawByteString(AnsiDequotedStr(Argument, '"')), Arguments, Length(Arguments));
  Result := ExecuteProcess(Path, Arguments, Flags);
end;

function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
var
  I: Integer;
begin
  for I := 1 to ParamCount do
    if (argv[I]^ in Chars) and ((StrPas(argv[I] + 1) = Switch) or (IgnoreCase and SameText(argv[I] + 1, Switch))) then
      Exit(True);
  Result := False;
end;

function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;

function ApplicationName: string;
begin
  if Assigned(OnGetApplicationName) then
    Exit(OnGetApplicationName());
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function VendorName: string;
begin
  Result := '';
  if Assigned(OnGetVendorName) then
    Result := OnGetVendorName();
end;

function FolderFromEnvironment(const Names: array of string; const Default: string): string;
var
  Name: string;
begin
  for Name in Names do
    if GetEnvironmentVariable(Name) <> '' then
      Exit(IncludeTrailingPathDelimiter(GetEnvironmentVariable(Name)));
  Result := IncludeTrailingPathDelimiter(Default);
end;

function GetTempDir(Global: Boolean): string;
begin
  if Assigned(OnGetTempDir) then
    Exit(IncludeTrailingPathDelimiter(OnGetTempDir(Global)));
  Result := FolderFromEnvironment(['TEMP', 'TMP', 'TMPDIR'], '/tmp');
end;

function GetUserDir: string;
begin
  Result := FolderFromEnvironment(['HOME'], GetTempDir);
end;

function GetTempFileName(const Folder: string; const Prefix: string): string;
var
  Number: Integer;
begin
  if Assigned(OnGetTempFile) then
    Exit(OnGetTempFile(Folder, Prefix));
  Number := 0;
  repeat
    Result := IncludeTrailingPathDelimiter(BoolToStr(Folder = '', GetTempDir, Folder)) + BoolToStr(Prefix = '', 'TMP',
      Prefix) + ZeroPadded(Number, 5) + '.tmp';
    Inc(Number);
  until not (FileExists(Result) or DirectoryExists(Result));
end;

function GetAppConfigDir(Global: Boolean): string;
begin
  Result := FolderFromEnvironment(['XDG_CONFIG_HOME'], GetUserDir + '.config');
  if Global then
    Result := SysConfigDir;
  Result := ConcatPaths([Result, VendorName, ApplicationName]) + PathDelim;
end;

function GetAppConfigFile(Global: Boolean; InSubfolder: Boolean): string;
begin
  Result := ExcludeTrailingPathDelimiter(GetAppConfigDir(Global)) + BoolToStr(InSubfolder, PathDelim + ApplicationName,
    '') + ConfigExtension;
end;
