{ Floats to text, digit for digit as Free Pascal prints them.

  A value first becomes as many correctly rounded digits as its type has. Those digits, not the value, are
  then rounded to what was asked for, halves upwards, so 1.005:0:2 is 1.01. }

type
  TFloatStyle = record
    Digits, ExponentDigits: SizeInt;
  end;

  { The value 0.Digits times 10 to the power of Point. Zero has no digits. }
  TFloatDigits = record
    Negative: Boolean;
    Count, Point: SizeInt;
    Digits: array[0..23] of Byte;
    procedure Start(Mantissa: QWord; BinaryExponent, Wanted: SizeInt);
    procedure Increment;
    { A tail of 4, nines and a last digit is taken for a half that binary could not hold. }
    function NearlyHalf(From: SizeInt): Boolean;
    procedure Keep(Wanted: SizeInt);
    procedure Append(var S: ShortString; First, Last: SizeInt);
  end;

procedure TFloatDigits.Start(Mantissa: QWord; BinaryExponent, Wanted: SizeInt);
var
  Exact: TDecimal;
  I: SizeInt;
begin
  Count := 0;
  Point := 1;
  if Mantissa = 0 then
    Exit;
  Exact.Start(Mantissa shr BsfQWord(Mantissa));
  Exact.MultiplyByPowerOfTwo(BinaryExponent + BsfQWord(Mantissa));
  Point := Exact.IntegerDigits;
  Count := Wanted;
  for I := 0 to Count - 1 do
    Digits[I] := Exact.Digit(Point - 1 - I);
  if Exact.RoundsUp(Point - Count) then
    Increment;
end;

procedure TFloatDigits.Increment;
begin
  while (Count > 0) and (Digits[Count - 1] = 9) do
    Dec(Count);
  if Count > 0 then
    Inc(Digits[Count - 1])
  else
  begin
    Digits[0] := 1;
    Count := 1;
    Inc(Point);
  end;
end;

function TFloatDigits.NearlyHalf(From: SizeInt): Boolean;
var
  I: SizeInt;
begin
  Result := (Digits[From] = 4) and (From < Count - 3) and (Digits[Count - 2] >= 8);
  for I := From + 1 to Count - 3 do
    Result := Result and (Digits[I] = 9);
end;

procedure TFloatDigits.Keep(Wanted: SizeInt);
var
  Up: Boolean;
begin
  if Wanted >= Count then
    Exit;
  Up := (Wanted >= 0) and ((Digits[Wanted] >= 5) or NearlyHalf(Wanted));
  Count := Wanted;
  if Up then
    Increment;
end;

procedure TFloatDigits.Append(var S: ShortString; First, Last: SizeInt);
var
  I: SizeInt;
begin
  for I := First to Lesser(Last, First + 254 - Length(S)) do
  begin
    Inc(S[0]);
    S[Length(S)] := '0';
    if (I >= 0) and (I < Count) then
      Inc(S[Length(S)], Digits[I]);
  end;
end;

const
  SingleStyle: TFloatStyle = (Digits: 10; ExponentDigits: 2);
  DoubleStyle: TFloatStyle = (Digits: 17; ExponentDigits: 3);
  ExtendedStyle: TFloatStyle = (Digits: 21; ExponentDigits: 4);
  CompStyle: TFloatStyle = (Digits: 19; ExponentDigits: 4);
  CurrencyStyle: TFloatStyle = (Digits: 19; ExponentDigits: 2);
  { The sign, the point, `E` and the exponent's sign. }
  ScientificMarks = 4;
  MaxDecimals = 216;
  NoWidth = -1;

function FormatFixed(Number: TFloatDigits; Decimals: SizeInt; out S: ShortString): Boolean;
begin
  Decimals := Lesser(Decimals, MaxDecimals);
  Number.Keep(Number.Point + Decimals);
  Result := Ord(Number.Negative) + Number.Point + Ord(Decimals > 0) + Decimals <= 255;
  S := '';
  if Number.Negative then
    S := '-';
  if Number.Point <= 0 then
    S := S + '0';
  Number.Append(S, 0, Number.Point - 1);
  if Decimals > 0 then
    S := S + '.';
  Number.Append(S, Number.Point, Number.Point + Decimals - 1);
end;

procedure FormatScientific(Number: TFloatDigits; const Style: TFloatStyle; Width: SizeInt; out S: ShortString);
const
  Signs: array[Boolean] of Char = (' ', '-');
  ExponentMarks: array[Boolean] of string[2] = ('E+', 'E-');
var
  Shown: SizeInt;
  Exponent: ShortString;
begin
  Shown := Lesser(Width - ScientificMarks - Style.ExponentDigits, Style.Digits);
  if Shown < 2 then
    Shown := 2;
  Number.Keep(Shown);
  S := Signs[Number.Negative];
  Number.Append(S, 0, 0);
  S := S + '.';
  Number.Append(S, 1, Shown - 1);
  FormatInteger(Abs(Number.Point - 1), False, 0, Exponent);
  while Length(Exponent) < Style.ExponentDigits do
    Exponent := '0' + Exponent;
  S := S + ExponentMarks[Number.Point < 1] + Exponent;
end;

function FieldWidth(const Style: TFloatStyle; Width, Decimals: SizeInt): SizeInt;
begin
  Result := Width;
  if (Width = NoWidth) and (Decimals < 0) then
    Result := Style.Digits + Style.ExponentDigits + ScientificMarks;
end;

function FormatDigits(const Number: TFloatDigits; const Style: TFloatStyle; Width, Decimals: SizeInt): ShortString;
begin
  Width := FieldWidth(Style, Width, Decimals);
  if (Decimals < 0) or not FormatFixed(Number, Decimals, Result) then
    FormatScientific(Number, Style, Width, Result);
  PadLeft(Result, Width);
end;

function FormatFloat(const Parts: TFloatParts; const Style: TFloatStyle; Width, Decimals: SizeInt): ShortString;
var
  Number: TFloatDigits;
begin
  case Parts.Kind of
    fsInf: Result := '+Inf';
    fsNInf: Result := '-Inf';
    fsNaN, fsInvalidOp: Result := 'Nan';
  else
    Number.Negative := Parts.Negative;
    Number.Start(Parts.Mantissa, Parts.Exponent, Style.Digits);
    Exit(FormatDigits(Number, Style, Width, Decimals));
  end;
  PadLeft(Result, FieldWidth(Style, Width, Decimals));
end;

function IntegerToDigits(Value: Int64): TFloatDigits;
begin
  Result.Negative := Value < 0;
  if Value < 0 then
    Value := -Value;
  Result.Start(QWord(Value), 0, CompStyle.Digits);
end;

function PxxExactDigits(V: Double; out Point: SizeInt): AnsiString;
var
  Parts: TFloatParts;
  Exact: TDecimal;
  I: SizeInt;
begin
  Result := '';
  Point := 1;
  Parts := FloatParts(PQWord(@V)^, 52, 11);
  if Parts.Mantissa = 0 then
    Exit;
  Exact.Start(Parts.Mantissa shr BsfQWord(Parts.Mantissa));
  Exact.MultiplyByPowerOfTwo(Parts.Exponent + SizeInt(BsfQWord(Parts.Mantissa)));
  Point := Exact.IntegerDigits;
  I := Exact.Scale;
  while Exact.Digit(I) = 0 do
    Inc(I);
  SetLength(Result, Point - I);
  for I := 1 to Length(Result) do
    Result[I] := Chr(Ord('0') + Exact.Digit(Point - I));
end;

function PxxStr(V: Single; Width, Decimals: SizeInt): ShortString;
begin
  Result := FormatFloat(FloatParts(PDWord(@V)^, 23, 8), SingleStyle, Width, Decimals);
end;

function PxxStr(V: Double; Width, Decimals: SizeInt): ShortString;
begin
  Result := FormatFloat(FloatParts(PQWord(@V)^, 52, 11), DoubleStyle, Width, Decimals);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function PxxStr(V: Extended; Width, Decimals: SizeInt): ShortString;
begin
  Result := FormatFloat(ValRealParts(V), ExtendedStyle, Width, Decimals);
end;

{$endif}

function PxxStr(V: Comp; Width, Decimals: SizeInt): ShortString;
begin
  Result := FormatDigits(IntegerToDigits(PInt64(@V)^), CompStyle, Width, Decimals);
end;

function PxxStr(V: Currency; Width, Decimals: SizeInt): ShortString;
var
  Number: TFloatDigits;
  Style: TFloatStyle;
begin
  Number := IntegerToDigits(PInt64(@V)^);
  if Number.Count > 0 then
    Dec(Number.Point, 4);
  Style := CurrencyStyle;
  { A wide field is filled with zeros, not with blanks. }
  if Width <> NoWidth then
    Style.Digits := 255 - ScientificMarks - Style.ExponentDigits;
  Result := FormatDigits(Number, Style, Width, Decimals);
end;
