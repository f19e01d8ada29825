{ The bits of floats. }

const
{$ifdef FPC_HAS_TYPE_EXTENDED}
  ValRealBits = 64;
  ValRealBias = 16383;
{$else}
  ValRealBits = 53;
  ValRealBias = 1023;
{$endif}
  { Of the last bit of a denormal. }
  ValRealLeastExponent = 2 - ValRealBias - ValRealBits;

type
  { A finite value is Mantissa times 2 to the power of Exponent. }
  TFloatParts = record
    Kind: TFloatSpecial;
    Negative: Boolean;
    Mantissa: QWord;
    Exponent: LongInt;
  end;

function PartsOf(Negative: Boolean; Biased: LongInt; Fraction: QWord; FractionBits, ExponentBits: Byte): TFloatParts;
begin
  Result.Negative := Negative;
  Result.Mantissa := Fraction;
  Result.Exponent := Biased + Ord(Biased = 0) - (1 shl (ExponentBits - 1) - 1) - FractionBits;
  if Biased = 1 shl ExponentBits - 1 then
    Result.Kind := fsInf
  else if Biased <> 0 then
  begin
    Result.Kind := fsPositive;
    Result.Mantissa := Fraction or QWord(1) shl FractionBits;
  end
  else if Fraction = 0 then
    Result.Kind := fsZero
  else
    Result.Kind := fsDenormal;
  if (Result.Kind = fsInf) and (Fraction <> 0) then
    Result.Kind := fsNaN
  else if Negative then
    Inc(Result.Kind);
end;

function FloatParts(Bits: QWord; FractionBits, ExponentBits: Byte): TFloatParts;
begin
  Result := PartsOf(Odd(Bits shr (FractionBits + ExponentBits)), Bits shr FractionBits and (1 shl ExponentBits - 1),
    Bits and (QWord(1) shl FractionBits - 1), FractionBits, ExponentBits);
end;

function ValRealParts(V: ValReal): TFloatParts;
begin
{$ifdef FPC_HAS_TYPE_EXTENDED}
  with TExtended80Rec(V) do
    Result := PartsOf(Sign, Exp, Mantissa, 63, 15);
{$else}
  Result := FloatParts(PQWord(@V)^, 52, 11);
{$endif}
end;

{ Mantissa has its top bit set unless the value is denormal. Too great an exponent gives infinity. }
function ComposeReal(Mantissa: QWord; Exponent: SizeInt): ValReal;
const
  TopBit = QWord(1) shl (ValRealBits - 1);
var
  Biased: SizeInt;
begin
  Biased := Exponent - ValRealLeastExponent + Ord(Mantissa >= TopBit);
  if Biased > 2 * ValRealBias then
  begin
    Biased := 2 * ValRealBias + 1;
    Mantissa := TopBit;
  end;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  TExtended80Rec(Result).Frac := Mantissa;
  TExtended80Rec(Result)._Exp := Biased;
{$else}
  PQWord(@Result)^ := QWord(Biased) shl 52 or Mantissa and (TopBit - 1);
{$endif}
end;

function TSingleRec.GetExp: QWord;
begin
  Result := Data shr 23 and $FF;
end;

procedure TSingleRec.SetExp(Biased: QWord);
begin
  Data := Data and DWord($807FFFFF) or (Biased and $FF) shl 23;
end;

function TSingleRec.GetSign: Boolean;
begin
  Result := Odd(Data shr 31);
end;

procedure TSingleRec.SetSign(Negative: Boolean);
begin
  Data := Data and $7FFFFFFF or DWord(Ord(Negative)) shl 31;
end;

function TSingleRec.GetFrac: QWord;
begin
  Result := Data and $7FFFFF;
end;

procedure TSingleRec.SetFrac(Bits: QWord);
begin
  Data := Data and DWord($FF800000) or Bits and $7FFFFF;
end;

function TSingleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := GetFrac or QWord(Ord(IncludeHiddenBit and (SpecialType in [fsPositive, fsNegative]))) shl 23;
end;

function TSingleRec.Fraction: ValReal;
begin
  Result := System.Frac(Value);
end;

function TSingleRec.Exponent: LongInt;
begin
  Result := (LongInt(GetExp) - 127) * Ord(Data shl 1 <> 0);
end;

function TSingleRec.SpecialType: TFloatSpecial;
begin
  Result := FloatParts(Data, 23, 8).Kind;
end;

procedure TSingleRec.BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
begin
  Data := 0;
  SetSign(Negative);
  SetFrac(Bits);
  SetExp((Power + 127) * Ord((Bits <> 0) or (Power <> 0)));
end;

function TDoubleRec.GetExp: QWord;
begin
  Result := Data shr 52 and $7FF;
end;

procedure TDoubleRec.SetExp(Biased: QWord);
begin
  Words[3] := Words[3] and $800F or (Biased and $7FF) shl 4;
end;

function TDoubleRec.GetSign: Boolean;
begin
  Result := Odd(Data shr 63);
end;

procedure TDoubleRec.SetSign(Negative: Boolean);
begin
  Words[3] := Words[3] and $7FFF or Ord(Negative) shl 15;
end;

function TDoubleRec.GetFrac: QWord;
begin
  Result := Data and $FFFFFFFFFFFFF;
end;

procedure TDoubleRec.SetFrac(Bits: QWord);
begin
  Data := Data shr 52 shl 52 or Bits and $FFFFFFFFFFFFF;
end;

function TDoubleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := GetFrac or QWord(Ord(IncludeHiddenBit and (SpecialType in [fsPositive, fsNegative]))) shl 52;
end;

function TDoubleRec.Fraction: ValReal;
begin
  Result := System.Frac(Value);
end;

function TDoubleRec.Exponent: LongInt;
begin
  Result := (LongInt(GetExp) - 1023) * Ord(Data shl 1 <> 0);
end;

function TDoubleRec.SpecialType: TFloatSpecial;
begin
  Result := FloatParts(Data, 52, 11).Kind;
end;

procedure TDoubleRec.BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
begin
  Data := 0;
  SetSign(Negative);
  SetFrac(Bits);
  SetExp((Power + 1023) * Ord((Bits <> 0) or (Power <> 0)));
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function TExtended80Rec.GetExp: QWord;
begin
  Result := _Exp and $7FFF;
end;

procedure TExtended80Rec.SetExp(Biased: QWord);
begin
  _Exp := _Exp and $8000 or Biased and $7FFF;
end;

function TExtended80Rec.GetSign: Boolean;
begin
  Result := Odd(_Exp shr 15);
end;

procedure TExtended80Rec.SetSign(Negative: Boolean);
begin
  _Exp := _Exp and $7FFF or Ord(Negative) shl 15;
end;

function TExtended80Rec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := Frac;
  if not IncludeHiddenBit then
    Result := Result and QWord(High(Int64));
end;

function TExtended80Rec.Fraction: Extended;
begin
  Result := System.Frac(Value);
end;

function TExtended80Rec.Exponent: LongInt;
begin
  Result := (LongInt(GetExp) - 16383) * Ord((GetExp <> 0) or (Frac <> 0));
end;

function TExtended80Rec.SpecialType: TFloatSpecial;
begin
  { The leading bit is stored, and must be set. }
  if (GetExp <> 0) and (Frac shr 63 = 0) then
    Exit(fsInvalidOp);
  Result := ValRealParts(Value).Kind;
end;

procedure TExtended80Rec.BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
begin
  Frac := Bits;
  _Exp := 0;
  SetSign(Negative);
  if (Bits = 0) and (Power = 0) then
    Exit;
  SetExp(Power + 16383);
  if GetExp <> 0 then
    Frac := Frac or QWord(1) shl 63;
end;

{$endif}

function Real2Double(R: Real48): Double;
var
  Fraction: QWord;
begin
  if R[0] = 0 then
    Exit(0);
  Fraction := 0;
  Move(R[1], Fraction, 5);
  TDoubleRec(Result).Data := QWord(R[0] + 1023 - 129) shl 52 or (Fraction and $7FFFFFFFFF) shl 13 or
    Fraction shr 39 shl 63;
end;

operator := (R: Real48): Double;
begin
  Result := Real2Double(R);
end;
