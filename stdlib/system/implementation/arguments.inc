{ The command line and the environment. }

function ParamCount: LongInt;
begin
  Result := argc - 1;
end;

function ParamStr(Index: LongInt): ShortString;
begin
  if Index = 0 then
    Result := OsExecutablePath
  else if (Index > 0) and (Index < argc) then
    Result := StrPas(argv[Index])
  else
    Result := '';
end;
