{ UTF-8 and UTF-32, to and from UTF-16. Bytes that are not UTF-8 decode as `?`. }

function NextCodePoint(Source: PWideChar; Count: SizeInt; var At: SizeInt): DWord;
begin
  Result := Ord(Source[At]);
  Inc(At);
  if (Result and $FC00 = $D800) and (At < Count) and (Ord(Source[At]) and $FC00 = $DC00) then
  begin
    Result := $10000 + (Result and $3FF) shl 10 + Ord(Source[At]) and $3FF;
    Inc(At);
  end;
end;

{ Target may be nil, to count. }
procedure PutCodePoint(Point: DWord; Target: PWideChar; var At: SizeInt);
begin
  if Point > $FFFF then
  begin
    if Target <> nil then
      Target[At] := WideChar($D800 + (Point - $10000) shr 10);
    Inc(At);
    Point := $DC00 + Point and $3FF;
  end;
  if Target <> nil then
    Target[At] := WideChar(Point);
  Inc(At);
end;

function Utf8SequenceSize(Lead: Char): SizeInt;
begin
  case Ord(Lead) of
    0..$7F: Result := 1;
    $C2..$DF: Result := 2;
    $E0..$EF: Result := 3;
    $F0..$F4: Result := 4;
  else
    Result := 0;
  end;
end;

function NextUtf8(Source: PChar; Count: SizeInt; var At: SizeInt): DWord;
const
  Least: array[2..4] of DWord = ($80, $800, $10000);
var
  Size, I: SizeInt;
begin
  Size := Utf8SequenceSize(Source[At]);
  Result := Ord(Source[At]);
  Inc(At);
  if Size = 1 then
    Exit;
  if Size = 0 then
    Exit(Ord('?'));
  Result := Result and ($7F shr Size);
  for I := 2 to Size do
  begin
    if (At >= Count) or (Ord(Source[At]) and $C0 <> $80) then
      Exit(Ord('?'));
    Result := Result shl 6 or Ord(Source[At]) and $3F;
    Inc(At);
  end;
  if (Result < Least[Size]) or (Result > $10FFFF) or (Result and $1FF800 = $D800) then
    Result := Ord('?');
end;

function UnicodeToUtf8(Target: PChar; Room: SizeUInt; Source: PUnicodeChar; Count: SizeUInt): SizeUInt;
var
  At, Extra, I: SizeInt;
  Point: DWord;
begin
  Result := 0;
  if (Source = nil) or ((Target <> nil) and (Room = 0)) then
    Exit;
  At := 0;
  while At < SizeInt(Count) do
  begin
    if (Source[At] < #$80) and (Target <> nil) and (Result + 1 < Room) then
    begin
      Target[Result] := Chr(Byte(Source[At]));
      Inc(Result);
      Inc(At);
      Continue;
    end;
    Point := NextCodePoint(Source, Count, At);
    if Point and $1FF800 = $D800 then
      Continue;
    Extra := Ord(Point > $7F) + Ord(Point > $7FF) + Ord(Point > $FFFF);
    if Target <> nil then
    begin
      if Result + SizeUInt(Extra) + 1 >= Room then
        Break;
      for I := Extra downto 1 do
      begin
        Target[Result + SizeUInt(I)] := Chr($80 or Point and $3F);
        Point := Point shr 6;
      end;
      if Extra > 0 then
        Point := Point or ($FF80 shr Extra);
      Target[Result] := Chr(Byte(Point));
    end;
    Inc(Result, Extra + 1);
  end;
  if Target <> nil then
    Target[Result] := #0;
  Inc(Result);
end;

function Utf8ToUnicode(Target: PUnicodeChar; Room: SizeUInt; Source: PChar; Count: SizeUInt): SizeUInt;
var
  At, Written: SizeInt;
  Point: DWord;
begin
  if Source = nil then
    Exit(0);
  At := 0;
  Written := 0;
  while At < SizeInt(Count) do
  begin
    Point := NextUtf8(Source, Count, At);
    if (Target <> nil) and (SizeUInt(Written + Ord(Point > $FFFF)) >= Room) then
      Break;
    PutCodePoint(Point, Target, Written);
  end;
  if (Target <> nil) and (SizeUInt(Written) < Room) then
    Target[Written] := #0;
  Result := Written + 1;
end;

function UnicodeToUtf8(Target: PChar; Source: PUnicodeChar; Room: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Target, Room, Source, WideLength(Source));
end;

function Utf8ToUnicode(Target: PUnicodeChar; Source: PChar; Room: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Target, Room, Source, StrLen(Source));
end;

function UTF8Encode(const S: UnicodeString): RawByteString;
var
  Room: SizeInt;
begin
  Room := UnicodeToUtf8(nil, 0, PWideChar(S), Length(S));
  Result := BytesToString(nil, Room - 1, CP_UTF8);
  if Room > 1 then
    UnicodeToUtf8(Pointer(Result), Room, PWideChar(S), Length(S));
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(PxxToUnicode(S));
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  Result := '';
  SetLength(Result, Length(S));
  if S <> '' then
    SetLength(Result, Utf8ToUnicode(Pointer(Result), Length(S), Pointer(S), Length(S)) - 1);
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  Result := UTF8Decode(S);
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
begin
  Result := PxxToAnsi(UTF8Decode(S), CP_ACP);
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  At, Count: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  At := 0;
  Count := 0;
  while At < Length(S) do
  begin
    Result[Count] := NextCodePoint(Pointer(S), Length(S), At);
    Inc(Count);
  end;
  SetLength(Result, Count + 1);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  I, Count: SizeInt;
begin
  Result := '';
  SetLength(Result, 2 * Length(S));
  Count := 0;
  for I := 0 to High(S) - 1 do
    if DWord(S[I]) > $10FFFF then
      PutCodePoint(Ord('?'), Pointer(Result), Count)
    else
      PutCodePoint(S[I], Pointer(Result), Count);
  SetLength(Result, Count);
end;

function WideStringToUCS4String(const S: WideString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const S: UCS4String): WideString;
begin
  Result := UCS4StringToUnicodeString(S);
end;

function Utf8CodePointLen(P: PAnsiChar; Limit: SizeInt; WithMarks: Boolean): SizeInt;

  function Measure(P: PByte; Limit: SizeInt; out Code: DWord): SizeInt;
  var
    I: SizeInt;
  begin
    Code := P^;
    if Code < $80 then
      Exit(1);
    Result := 7 - BsrByte(not P^ or 1);
    if not (Result in [2..4]) then
      Exit(-1);
    Code := Code and ($7F shr Result);
    for I := 1 to Result - 1 do
      if I >= Limit then
        Exit(0)
      else if P[I] and $C0 <> $80 then
        Exit(-I)
      else
        Code := Code shl 6 or P[I] and $3F;
    if (Code < $80) or (Code < 1 shl (5 * Result - 4)) and (Result > 2) or (Code > $10FFFF) then
      Result := -Result;
  end;

var
  Code: DWord;
  Step: SizeInt;
begin
  if Limit <= 0 then
    Exit(0);
  Result := Measure(PByte(P), Limit, Code);
  while WithMarks and (Result > 0) and (Result < Limit) do
  begin
    Step := Measure(PByte(P) + Result, Limit - Result, Code);
    if Step <= 0 then
      Exit(Result * Ord((Step < 0) or not (Byte(P[Result]) in [$CC, $CD, $E1, $E2, $EF])));
    case Code of
      $300..$36F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Inc(Result, Step);
    else
      Exit;
    end;
  end;
end;
