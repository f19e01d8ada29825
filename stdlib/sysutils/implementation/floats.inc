{ Floats and currency to text and back. The digits are those that Str gives. }

const
  MostDigits: array[TFloatValue] of Byte = (17, 19, 10, 17, 17, 17);

type
  { A float that remembers its type, which decides its digits. }
  TAnyFloat = record
    case Kind: TFloatValue of
      fvExtended: (AsExtended: Extended);
      fvCurrency: (AsCurrency: Currency);
      fvSingle: (AsSingle: Single);
      fvDouble: (AsDouble: Double);
      fvComp: (AsComp: Comp);
  end;

  { Digits has no point and is never empty. Special is the text of what is not a finite number. }
  TDecimalText = record
    Negative: Boolean;
    Digits, Special: ShortString;
    { Of the first digit. }
    Exponent: Integer;
  end;

function AnyFloat(const Value; Kind: TFloatValue): TAnyFloat;
const
  Sizes: array[TFloatValue] of Byte = (SizeOf(Extended), 8, 4, 8, 8, 8);
begin
  Result.Kind := Kind;
  Move(Value, Result.AsExtended, Sizes[Kind]);
end;

function StrOf(const Value: TAnyFloat; Width, Decimals: Integer): ShortString;
begin
  case Value.Kind of
    fvExtended: Str(Value.AsExtended:Width:Decimals, Result);
    fvCurrency: Str(Value.AsCurrency:Width:Decimals, Result);
    fvSingle: Str(Value.AsSingle:Width:Decimals, Result);
    fvComp: Str(Value.AsComp:Width:Decimals, Result);
  else
    Str(Value.AsDouble:Width:Decimals, Result);
  end;
  while Result[1] = ' ' do
    Delete(Result, 1, 1);
end;

function Significant(const Value: TAnyFloat; Precision: Integer): TDecimalText;
const
  Marks: array[TFloatValue] of Byte = ({$ifdef FPC_HAS_TYPE_EXTENDED} 8 {$else} 7 {$endif}, 6, 6, 7, 7, 8);
var
  S: ShortString;
  Mark: SizeInt;
begin
  S := StrOf(Value, Precision + Marks[Value.Kind], -1);
  Mark := Pos('E', S);
  Result.Special := '';
  Result.Negative := S[1] = '-';
  Result.Digits := '0';
  Result.Exponent := 0;
  if Mark = 0 then
  begin
    Result.Special := S;
    Exit;
  end;
  Result.Digits := Copy(S, 1 + Ord(Result.Negative), Mark - 1 - Ord(Result.Negative));
  Delete(Result.Digits, 2, 1);
  Val(Copy(S, Mark + 1, 9), Result.Exponent, Mark);
  Result.Negative := Result.Negative and (Result.Digits[1] <> '0');
end;

function WithoutTrailingZeros(const Digits: string): string;
var
  Last: SizeInt;
begin
  Last := Length(Digits);
  while (Last > 0) and (Digits[Last] = '0') do
    Dec(Last);
  Result := Copy(Digits, 1, Last);
end;

function WithPointAfter(const Digits: string; Count: Integer; Point: Char): string;
begin
  Result := Digits + StringOfChar('0', Count - Length(Digits));
  if Count < Length(Digits) then
    Insert(Point, Result, Count + 1);
end;

function GeneralText(const Number: TDecimalText; Precision: Integer; Point: Char): string;
var
  Digits: string;
begin
  Digits := WithoutTrailingZeros(Number.Digits);
  if (Number.Exponent >= Precision) or (Number.Exponent < -5) then
    Result := WithPointAfter(Digits, 1, Point) + 'E' + IntToStr(Number.Exponent)
  else if Number.Exponent < 0 then
    Result := '0' + Point + StringOfChar('0', -Number.Exponent - 1) + Digits
  else
    Result := WithPointAfter(Digits, Number.Exponent + 1, Point);
end;

function ExponentText(const Number: TDecimalText; Digits: Integer; Point: Char): string;
begin
  Result := WithPointAfter(Number.Digits, 1, Point);
  if Number.Exponent < 0 then
    Result := Result + 'E-' + ZeroPadded(-Number.Exponent, Lesser(Digits, 4))
  else if (Number.Exponent > 0) or (Digits > 0) then
    Result := Result + 'E+' + ZeroPadded(Number.Exponent, Lesser(Digits, 4));
end;

{ Without its sign. A value that rounds to zero is not negative. }
function FixedText(const Value: TAnyFloat; Decimals: Integer; Point, Thousands: Char; out Negative: Boolean): string;
var
  At: SizeInt;
begin
  if Decimals < 0 then
    Decimals := 2;
  Result := StrOf(Value, 0, Lesser(Decimals, 18));
  Negative := (Result[1] = '-') and (LastDelimiter('123456789', Result) > 0);
  if Result[1] = '-' then
    Delete(Result, 1, 1);
  At := Pos('.', Result + '.');
  if At <= Length(Result) then
    Result[At] := Point;
  while (Thousands <> #0) and (At > 4) do
  begin
    Dec(At, 3);
    Insert(Thousands, Result, At);
  end;
end;

function CurrencyText(const Value: TAnyFloat; Decimals: Integer; const Settings: TFormatSettings): string;
const
  Positive: array[0..3] of string[3] = ('$1', '1$', '$ 1', '1 $');
  Negative: array[0..15] of string[5] = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-', '-1 $', '-$ 1',
    '1 $-', '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  IsNegative: Boolean;
  Amount: string;
begin
  if Decimals < 0 then
    Decimals := Settings.CurrencyDecimals;
  Amount := FixedText(Value, Decimals, Settings.DecimalSeparator, Settings.ThousandSeparator, IsNegative);
  if IsNegative then
    Result := Negative[Settings.NegCurrFormat and 15]
  else
    Result := Positive[Settings.CurrencyFormat and 3];
  Result := StringReplace(StringReplace(Result, '1', Amount, []), '$', Settings.CurrencyString, []);
end;

function FloatText(const Value: TAnyFloat; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
var
  Number: TDecimalText;
begin
  if (Precision < 0) or (Precision > MostDigits[Value.Kind]) then
    Precision := MostDigits[Value.Kind];
  Number := Significant(Value, Precision);
  if Number.Special <> '' then
    Exit(Number.Special);
  case Style of
    ffGeneral: Result := GeneralText(Number, Precision, Settings.DecimalSeparator);
    ffExponent: Result := ExponentText(Number, Digits, Settings.DecimalSeparator);
    ffFixed: Result := FixedText(Value, Digits, Settings.DecimalSeparator, #0, Number.Negative);
    ffNumber: Result := FixedText(Value, Digits, Settings.DecimalSeparator, Settings.ThousandSeparator,
      Number.Negative);
    ffCurrency: Exit(CurrencyText(Value, Digits, Settings));
  end;
  if Number.Negative then
    Result := '-' + Result;
end;

{ Keeps so many digits, rounding halves up. }
procedure RoundDigits(var Number: TDecimalText; Kept: Integer);
var
  Up: Boolean;
begin
  if Kept >= Length(Number.Digits) then
    Exit;
  Up := (Kept >= 0) and (Number.Digits[Kept + 1] >= '5');
  while Up and (Kept > 0) and (Number.Digits[Kept] = '9') do
    Dec(Kept);
  if Kept > 0 then
  begin
    SetLength(Number.Digits, Kept);
    Inc(Number.Digits[Kept], Ord(Up));
    Exit;
  end;
  Number.Digits := Chr(Ord('0') + Ord(Up));
  Number.Exponent := (Number.Exponent + 1) * Ord(Up);
end;

procedure FloatToDecimal(out Decimal: TFloatRec; const Value; Kind: TFloatValue; Precision, Decimals: Integer);
const
  SpecialExponents: array[Boolean] of Integer = (32767, -32768);
var
  Number: TDecimalText;
begin
  Number := Significant(AnyFloat(Value, Kind), High(Decimal.Digits));
  RoundDigits(Number, Lesser(Precision, Number.Exponent + 1 + Lesser(Decimals, 9999)));
  StrPLCopy(@Decimal.Digits[0], WithoutTrailingZeros(Number.Digits), High(Decimal.Digits));
  Decimal.Negative := Number.Negative;
  Decimal.Exponent := (Number.Exponent + 1) * Ord(Decimal.Digits[0] <> #0);
  if Number.Special <> '' then
    Decimal.Exponent := SpecialExponents[Number.Special = 'Nan'];
end;

procedure FloatToDecimal(out Decimal: TFloatRec; Value: Extended; Precision, Decimals: Integer);
begin
  FloatToDecimal(Decimal, Value, fvExtended, Precision, Decimals);
end;

function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue; const Settings: TFormatSettings): Boolean;
var
  S: string;
  Code: SizeInt;
begin
  S := Trim(StrPas(Buffer));
  if (Settings.DecimalSeparator <> '.') and (Pos('.', S) > 0) then
    Exit(False);
  S := StringReplace(S, Settings.DecimalSeparator, '.', []);
  case Kind of
    fvExtended: Val(S, Extended(Value), Code);
    fvCurrency: Val(S, Currency(Value), Code);
    fvSingle: Val(S, Single(Value), Code);
    fvComp: Val(S, Int64(Value), Code);
  else
    Val(S, Double(Value), Code);
  end;
  Result := Code = 0;
end;

function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue): Boolean;
begin
  Result := TextToFloat(Buffer, Value, Kind, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
begin
  Result := TextToFloat(Buffer, Value, fvExtended);
end;

function FloatToText(Buffer: PChar; Value: Extended; Style: TFloatFormat; Precision, Digits: Integer): LongInt;
var
  S: string;
begin
  S := FloatToStrF(Value, Style, Precision, Digits);
  Move(Pointer(S)^, Buffer^, Length(S));
  Result := Length(S);
end;

function TryFloatToCurr(const Value: Extended; var Amount: Currency): Boolean;
begin
  Result := (Value >= MinCurrency) and (Value <= MaxCurrency);
  if Result then
    Amount := Value;
end;

function FloatToCurr(const Value: Extended): Currency;
begin
  if not TryFloatToCurr(Value, Result) then
    ConvertError(SInvalidCurrency, FloatToStr(Value));
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function FloatToStrF(Value: Extended; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(AnyFloat(Value, fvExtended), Style, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Extended; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Extended; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Extended): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Extended; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvExtended, Settings);
end;

function TryStrToFloat(const S: string; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

{$endif}

function FloatToStrF(Value: Double; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(AnyFloat(Value, fvDouble), Style, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Double; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Double; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Double): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Double; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvDouble, Settings);
end;

function TryStrToFloat(const S: string; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function FloatToStrF(Value: Single; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(AnyFloat(Value, fvSingle), Style, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Single; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Single; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Single): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Single; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvSingle, Settings);
end;

function TryStrToFloat(const S: string; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function FloatToStrF(Value: Currency; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(AnyFloat(Value, fvCurrency), Style, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Currency; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Currency): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function FloatToStrF(Value: Comp; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(AnyFloat(Value, fvComp), Style, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Comp; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Comp; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Comp): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Extended(Value + 0.0), Settings);
end;

function FloatToStr(Value: Int64): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := CurrToStrF(Value, ffGeneral, 0, Settings);
end;

function CurrToStr(Value: Currency): string;
begin
  Result := CurrToStr(Value, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Style: TFloatFormat; Digits: Integer; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, Style, 19, Digits, Settings);
end;

function CurrToStrF(Value: Currency; Style: TFloatFormat; Digits: Integer): string;
begin
  Result := CurrToStrF(Value, Style, Digits, DefaultFormatSettings);
end;

function TryStrToCurr(const S: string; out Value: Currency; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvCurrency, Settings);
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    ConvertError(SInvalidFloat, S);
end;

function StrToFloat(const S: string): Extended;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloatDef(const S: string; const Default: Extended; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function StrToFloatDef(const S: string; const Default: Extended): Extended;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    ConvertError(SInvalidFloat, S);
end;

function StrToCurr(const S: string): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurrDef(const S: string; const Default: Currency; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function StrToCurrDef(const S: string; const Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;

function FloatToText(Buffer: PChar; Value: Extended; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): LongInt;
begin
  Result := StrLen(StrPCopy(Buffer, FloatToStrF(Value, Style, Precision, Digits, Settings)));
end;

function TextToFloat(Buffer: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(Buffer, Value, Settings);
end;
