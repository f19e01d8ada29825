{ Enumeration values to text and back. The compiler lists a type's values as '0 Red,1 Green,5 Blue,'. }

function NextEnumEntry(var Names: PChar; out Value: LongInt; out Name: ShortString): Boolean;
var
  Size, Code: SizeInt;
begin
  Result := Names^ <> #0;
  if not Result then
    Exit;
  Size := IndexByte(Names^, -1, Ord(' '));
  Value := LongInt(ParseSigned(Names, Size, 4, Code));
  Inc(Names, Size + 1);
  Size := IndexByte(Names^, -1, Ord(','));
  SetString(Name, Names, Size);
  Inc(Names, Size + 1);
end;

function FindEnumName(Wanted: LongInt; Names: PChar; out Name: ShortString): Boolean;
var
  Value: LongInt;
begin
  while NextEnumEntry(Names, Value, Name) do
    if Value = Wanted then
      Exit(True);
  Result := False;
end;

function PxxStrEnum(V: LongInt; Names: PChar; Width: SizeInt): ShortString;
begin
  if not FindEnumName(V, Names, Result) then
    HandleError(107);
  if Width > Length(Result) then
    Result := Result + Space(Lesser(Width, 255) - Length(Result));
end;

function PxxValEnum(const S: ShortString; Names: PChar; out Code: SizeInt): LongInt;
var
  Scanner: TScanner;
  Name: ShortString;
  Blanks: SizeInt;
begin
  Scanner.Start(@S[1], Length(S));
  Blanks := Scanner.At;
  Code := Blanks + 1;
  while NextEnumEntry(Names, Result, Name) do
  begin
    Scanner.At := Blanks;
    while (Scanner.At - Blanks < Length(Name)) and Scanner.Skip(UpCase(Name[Scanner.At - Blanks + 1])) do
      ;
    if (Scanner.At = Length(S)) and (Scanner.At - Blanks = Length(Name)) then
    begin
      Code := 0;
      Exit;
    end;
    if Scanner.At >= Code then
      Code := Scanner.At + 1;
  end;
  Result := 0;
end;

function PxxValEnum(const S: RawByteString; Names: PChar; out Code: SizeInt): LongInt;
begin
  Result := PxxValEnum(PxxToShort(S), Names, Code);
end;
