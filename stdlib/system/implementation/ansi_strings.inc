{ Searching and editing long strings of bytes. }

function BytesToString(Buffer: PChar; Count: SizeInt; CodePage: TSystemCodePage): RawByteString;
begin
  Result := '';
  PxxSetLength(Result, Count, CodePage);
  if Buffer <> nil then
    Move(Buffer^, Pointer(Result)^, Count);
end;

procedure SetString(out S: RawByteString; Buffer: PChar; Count: SizeInt);
begin
  PxxSetString(S, Buffer, Count, CP_ACP);
end;

procedure PxxSetString(out S: RawByteString; Buffer: PChar; Count: SizeInt; CodePage: TSystemCodePage);
begin
  PxxSetLength(S, Count, CodePage);
  if Buffer <> nil then
    Move(Buffer^, Pointer(S)^, Count);
end;

procedure SetString(out S: RawByteString; Buffer: PWideChar; Count: SizeInt);
begin
  PxxSetString(S, Buffer, Count, DefaultSystemCodePage);
end;

procedure PxxSetString(out S: RawByteString; Buffer: PWideChar; Count: SizeInt; CodePage: TSystemCodePage);
begin
  if (Buffer <> nil) and (Count > 0) then
    WideStringManager.Unicode2AnsiMoveProc(Buffer, S, CodePage, Count)
  else
    PxxSetLength(S, Count, CP_ACP);
end;

function PxxCopy(const S: RawByteString; Index, Count: SizeInt): RawByteString;
begin
  ClampCopy(Length(S), Index, Count);
  Result := BytesToString(PChar(Pointer(S)) + Index - 1, Count, StringCodePage(S));
end;

procedure PxxDelete(var S: RawByteString; Index, Count: SizeInt);
begin
  if not ClampDelete(Length(S), Index, Count) then
    Exit;
  UniqueString(S);
  Move(PChar(S)[Index + Count - 1], PChar(S)[Index - 1], Length(S) - Index - Count + 1);
  PxxSetLength(S, Length(S) - Count, StringCodePage(S));
end;

procedure PxxInsert(const Source: RawByteString; var S: RawByteString; Index: SizeInt);
var
  Before, Size: SizeInt;
  Inserted: RawByteString;
begin
  if S = '' then
  begin
    S := Source;
    Exit;
  end;
  { A reference of its own keeps the source whole where it is S itself. }
  Inserted := PxxToAnsi(Source, StringCodePage(S));
  Size := Length(S);
  Before := ItemsBefore(Size, Index);
  PxxSetLength(S, Size + Length(Inserted), StringCodePage(S));
  Move(PChar(S)[Before], PChar(S)[Before + Length(Inserted)], Size - Before);
  Move(Pointer(Inserted)^, PChar(S)[Before], Length(Inserted));
end;

function Pos(const Part, S: RawByteString; Offset: SizeInt): SizeInt;
  function AfterConversion: SizeInt;
  var
    Converted: RawByteString;
  begin
    Converted := PxxToAnsi(Part, StringCodePage(S));
    Result := FindChars(Pointer(Converted), Length(Converted), Pointer(S), Length(S), Offset);
  end;

begin
  if PxxActualCodePage(StringCodePage(Part)) <> PxxActualCodePage(StringCodePage(S)) then
    Exit(AfterConversion);
  Result := FindChars(Pointer(Part), Length(Part), Pointer(S), Length(S), Offset);
end;

function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(@Part[1], Length(Part), Pointer(S), Length(S), Offset);
end;

function Pos(C: Char; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(@C, 1, Pointer(S), Length(S), Offset);
end;

function Pos(const Part: RawByteString; C: Char; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(Pointer(Part), Length(Part), @C, 1, Offset);
end;

function StringOfChar(C: Char; Count: SizeInt): AnsiString;
begin
  Result := '';
  SetLength(Result, Count);
  FillChar(Pointer(Result)^, Length(Result), C);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := BytesToString(Pointer(S), Length(S), StringCodePage(S));
  for I := 0 to Length(Result) - 1 do
    PChar(Pointer(Result))[I] := UpCase(PChar(Pointer(Result))[I]);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := BytesToString(Pointer(S), Length(S), StringCodePage(S));
  for I := 0 to Length(Result) - 1 do
    PChar(Pointer(Result))[I] := LowerCase(PChar(Pointer(Result))[I]);
end;
