{ Code pages. As in Free Pascal, a byte stands for the character of that number until a unit such as
  CWString installs real conversions in WideStringManager. }

procedure DefaultUnicode2AnsiMove(Source: PUnicodeChar; var Target: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
var
  I: SizeInt;
begin
  PxxSetLength(Target, Count, CodePage);
  SetCodePage(Target, CodePage, False);
  for I := 0 to Count - 1 do
    if Ord(Source[I]) < 256 then
      PByte(Target)[I] := Ord(Source[I])
    else
      PChar(Target)[I] := '?';
end;

procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Target: UnicodeString; Count: SizeInt);
var
  I: SizeInt;
begin
  SetLength(Target, Count);
  for I := 0 to Count - 1 do
    PWord(Target)[I] := Ord(Source[I]);
end;

function PxxActualCodePage(CodePage: TSystemCodePage): TSystemCodePage;
begin
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Result := DefaultSystemCodePage
  else
    Result := CodePage;
end;

function StringCodePage(const S: RawByteString): TSystemCodePage;
begin
  if Pointer(S) = nil then
    Result := DefaultSystemCodePage
  else
    Result := (PAnsiRec(S) - 1)^.CodePage;
end;

function StringCodePage(const S: UnicodeString): TSystemCodePage;
begin
  Result := DefaultUnicodeCodePage;
end;

procedure Transcode(var S: RawByteString; CodePage: TSystemCodePage);
var
  Wide: UnicodeString;
begin
  Wide := PxxToUnicode(S);
  WideStringManager.Unicode2AnsiMoveProc(PUnicodeChar(Wide), S, PxxActualCodePage(CodePage), Length(Wide));
end;

procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean);
var
  Present: TSystemCodePage;
begin
  Present := StringCodePage(S);
  if (S = '') or (Present = CodePage) then
    Exit;
  if Convert and (Present <> CP_NONE) and (CodePage <> CP_NONE) and
    (PxxActualCodePage(Present) <> PxxActualCodePage(CodePage)) then
    Transcode(S, CodePage);
  UniqueString(S);
  if S <> '' then
    (PAnsiRec(S) - 1)^.CodePage := CodePage;
end;

procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
begin
  DefaultSystemCodePage := CodePage;
end;

procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultFileSystemCodePage := CodePage;
end;

procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultRTLFileSystemCodePage := CodePage;
end;

function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
begin
  Result := PxxToAnsi(Name, DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
begin
  Result := PxxToAnsi(Name, DefaultFileSystemCodePage);
end;

procedure GetWideStringManager(out Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure GetUnicodeStringManager(out Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;
