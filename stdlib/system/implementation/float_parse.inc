{ Text to floats, correctly rounded.

  The result is a ValReal, which the caller may round again to a type with fewer bits. It is then made odd unless it is
  exact, which keeps it off the halfway points of that type. }

const
  { Further digits only say whether the value lies above a tie. }
  MaxParsedDigits = 780;

function ScanMantissa(var Scanner: TScanner; out Number: TDecimal): Boolean;
var
  AfterPoint, Dropped: Boolean;
begin
  Number.Start(0);
  AfterPoint := False;
  Dropped := False;
  Result := UpCase(Scanner.Peek) in ['0'..'9', '.', 'E'];
  while (Scanner.Peek in ['0'..'9']) or ((Scanner.Peek = '.') and not AfterPoint) do
  begin
    if Scanner.Peek = '.' then
      AfterPoint := True
    else if Number.Count * LimbDigits < MaxParsedDigits then
    begin
      Number.MultiplyAdd(10, Ord(Scanner.Peek) - Ord('0'));
      Dec(Number.Scale, Ord(AfterPoint));
    end
    else
    begin
      Dropped := Dropped or (Scanner.Peek <> '0');
      Inc(Number.Scale, Ord(not AfterPoint));
    end;
    Inc(Scanner.At);
  end;
  if Dropped then
  begin
    Number.MultiplyAdd(10, 1);
    Dec(Number.Scale);
  end;
end;

{ Returns 0, or the position of the first wrong character. }
function ScanDecimal(var Scanner: TScanner; out Number: TDecimal): SizeInt;
var
  Exponent: SizeInt;
  Negative: Boolean;
begin
  if not ScanMantissa(Scanner, Number) then
    Exit(Scanner.At + 1);
  if Scanner.Skip('E') then
  begin
    if Scanner.At = Scanner.Size then
      Exit(Scanner.At + 1);
    Negative := Scanner.SkipSign;
    Exponent := 0;
    while Scanner.Peek in ['0'..'9'] do
    begin
      Exponent := Lesser(Exponent * 10 + Ord(Scanner.Peek) - Ord('0'), 100000000);
      Inc(Scanner.At);
    end;
    if Negative then
      Exponent := -Exponent;
    Inc(Number.Scale, Exponent);
  end;
  if Scanner.At < Scanner.Size then
    Exit(Scanner.At + 1);
  Result := 0;
end;

{ Where the digits and the power of ten are both exact, one operation rounds correctly. }
function ConvertsExactly(const Number: TDecimal; out Value: ValReal): Boolean;
var
  Digits: Int64;
  Power: ValReal;
  I: SizeInt;
begin
  Result := (Number.Count <= 2) and (Abs(Number.Scale) <= 22);
  if not Result then
    Exit;
  Digits := Number.Limbs[0];
  if Number.Count = 2 then
    Inc(Digits, Int64(Number.Limbs[1]) * LimbBase);
  Result := Digits shr (ValRealBits - 1) = 0;
  Power := 1;
  for I := 1 to Abs(Number.Scale) do
    Power := Power * 10;
  if Number.Scale < 0 then
    Value := Digits / Power
  else
    Value := Digits * Power;
end;

function DecimalToReal(var Number: TDecimal; Precision: SizeInt): ValReal;
const
  TopBit = QWord(1) shl (ValRealBits - 1);
  DecimalRange = ValRealBias * 31 div 100 + 20;
var
  Exponent: SizeInt;
  Mantissa: QWord;
begin
  if (Number.Count = 0) or (Number.IntegerDigits < -DecimalRange) then
    Exit(0);
  if Number.IntegerDigits > DecimalRange then
    Exit(ComposeReal(TopBit, ValRealBias));
  if ConvertsExactly(Number, Result) and ((Precision = ValRealBits)
    or (ValRealParts(Result).Mantissa shl (64 - ValRealBits + Precision) <> QWord(1) shl 63)) then
    Exit;
  { Scale by a power of two that leaves the integer part a little short of a whole mantissa, then double it. }
  Exponent := Number.IntegerDigits * 33219 div 10000 + 2 - ValRealBits;
  if Exponent < ValRealLeastExponent then
    Exponent := ValRealLeastExponent;
  Number.MultiplyByPowerOfTwo(-Exponent);
  while (Number.IntegerPart < TopBit) and (Exponent > ValRealLeastExponent) do
  begin
    Number.MultiplyAdd(2, 0);
    Dec(Exponent);
  end;
  Mantissa := Number.IntegerPart;
  if Precision < ValRealBits then
    Mantissa := Mantissa or QWord(Ord(Number.HasDigitsBelow(0)))
  else if Number.RoundsUp(0) then
    if Mantissa = TopBit or (TopBit - 1) then
    begin
      Mantissa := TopBit;
      Inc(Exponent);
    end
    else
      Inc(Mantissa);
  Result := ComposeReal(Mantissa, Exponent);
end;

function RestIs(Scanner: TScanner; const Upper: ShortString): Boolean;
var
  I: SizeInt;
begin
  Result := Scanner.Size - Scanner.At = Length(Upper);
  for I := 1 to Length(Upper) do
    Result := Result and Scanner.Skip(Upper[I]);
end;

function ParseReal(P: PChar; Count, Precision: SizeInt; out Code: SizeInt): ValReal;
const
  Infinite: QWord = $7FF0000000000000;
  NotANumber: QWord = QWord($FFF8000000000000);
var
  Scanner: TScanner;
  Negative: Boolean;
  Number: TDecimal;
begin
  Scanner.Start(P, Count);
  Negative := Scanner.SkipSign;
  Code := 0;
  if RestIs(Scanner, 'NAN') then
    Exit(PDouble(@NotANumber)^);
  if RestIs(Scanner, 'INF') then
    Result := PDouble(@Infinite)^
  else
  begin
    Code := ScanDecimal(Scanner, Number);
    if Code <> 0 then
      Exit(0);
    Result := DecimalToReal(Number, Precision);
  end;
  if Negative then
    Result := -Result;
end;

function ParseCurrency(P: PChar; Count: SizeInt; out Code: SizeInt): Currency;
var
  Scanner: TScanner;
  Negative: Boolean;
  Number: TDecimal;
  Scaled: QWord;
begin
  Scanner.Start(P, Count);
  Negative := Scanner.SkipSign;
  Code := ScanDecimal(Scanner, Number);
  PInt64(@Result)^ := 0;
  if (Code <> 0) or (Number.Count = 0) then
    Exit;
  Inc(Number.Scale, 4);
  Scaled := High(QWord);
  if Number.IntegerDigits <= 19 then
    Scaled := Number.IntegerPart + QWord(Ord(Number.RoundsUp(0)));
  if Scaled > QWord(High(Int64)) + QWord(Ord(Negative)) then
    Code := Count
  else if Negative then
    PInt64(@Result)^ := -Int64(Scaled)
  else
    PInt64(@Result)^ := Int64(Scaled);
end;

function PxxValReal(const S: ShortString; Precision: SizeInt; out Code: SizeInt): Extended;
begin
  Result := ParseReal(@S[1], Length(S), Precision, Code);
end;

function PxxValReal(const S: RawByteString; Precision: SizeInt; out Code: SizeInt): Extended;
begin
  Result := ParseReal(Pointer(S), Length(S), Precision, Code);
end;

function PxxValCurrency(const S: ShortString; out Code: SizeInt): Currency;
begin
  Result := ParseCurrency(@S[1], Length(S), Code);
end;

function PxxValCurrency(const S: RawByteString; out Code: SizeInt): Currency;
begin
  Result := ParseCurrency(Pointer(S), Length(S), Code);
end;
