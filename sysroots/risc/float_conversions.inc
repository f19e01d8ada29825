{ Conversions between integers and floats, and between the two sizes of float, on their bits. }

function SingleToDouble(Bits: DWord): QWord; public name 'pxx_single_to_double';
var
  Exponent: LongInt;
  Fraction: DWord;
begin
  Exponent := Bits shr 23 and $FF;
  Fraction := Bits and $7FFFFF;
  if Exponent = $FF then
    Exponent := SpecialExponent
  else if Exponent > 0 then
    Inc(Exponent, DoubleBias - SingleBias)
  else if Fraction <> 0 then
  begin
    Exponent := DoubleBias - SingleBias;
    while Fraction < $400000 do
    begin
      Fraction := Fraction shl 1;
      Dec(Exponent);
    end;
    Fraction := Fraction shl 1 and $7FFFFF;
  end;
  Result := QWord(Bits shr 31) shl 63 or QWord(DWord(Exponent)) shl 52 or QWord(Fraction) shl 29;
end;

function DoubleToSingle(Bits: QWord): DWord; public name 'pxx_double_to_single';
var
  Exponent: LongInt;
  Significand: QWord;
begin
  Result := DWord(Bits shr 63) shl 31;
  if IsNanBits(Bits) then
    Exit(Result or $7FC00000 or DWord(Bits shr 29) and $7FFFFF);
  if ExponentOf(Bits) = SpecialExponent then
    Exit(Result or $7F800000);
  if Bits and not SignBit = 0 then
    Exit;
  Significand := Unpacked(Bits, Exponent);
  Result := PackedSingle(IsNegative(Bits), Exponent, Significand shl 10);
end;

function UnpackedInteger(Value: QWord; Negative: Boolean; out Exponent: LongInt): QWord; inline;
begin
  if Negative then
    Value := QWord(-Int64(Value));
  Exponent := DoubleBias + 62;
  Result := Normalised(Value, Exponent);
end;

function IntegerToDouble(Value: QWord; Signed: Boolean): QWord; public name 'pxx_integer_to_double';
var
  Exponent: LongInt;
  Significand: QWord;
begin
  if Value = 0 then
    Exit(0);
  Significand := UnpackedInteger(Value, Signed and IsNegative(Value), Exponent);
  Result := PackedDouble(Signed and IsNegative(Value), Exponent, Significand);
end;

function IntegerToSingle(Value: QWord; Signed: Boolean): DWord; public name 'pxx_integer_to_single';
var
  Exponent: LongInt;
  Significand: QWord;
begin
  if Value = 0 then
    Exit(0);
  Significand := UnpackedInteger(Value, Signed and IsNegative(Value), Exponent);
  Result := PackedSingle(Signed and IsNegative(Value), Exponent, Significand);
end;

{ What does not fit becomes the lowest Int64, as on x86 with its exceptions masked. }
function TruncateDouble(Bits: QWord): Int64; public name 'pxx_truncate_double';
var
  Power: LongInt;
begin
  Power := ExponentOf(Bits) - DoubleBias;
  if Power < 0 then
    Exit(0);
  if Power > 62 then
    Exit(Low(Int64));
  Result := Int64((Bits shl 11 or SignBit) shr (63 - Power));
  if IsNegative(Bits) then
    Result := -Result;
end;

function RoundDouble(Bits: QWord): Int64; public name 'pxx_round_double';
var
  Exponent: LongInt;
  Significand: QWord;
begin
  if (ExponentOf(Bits) >= DoubleBias + 52) or (Bits and not SignBit = 0) then
    Exit(TruncateDouble(Bits));
  Significand := Unpacked(Bits, Exponent);
  Result := Int64(RoundedOff(IsNegative(Bits), ShiftedSticky(Significand shl 2, DoubleBias + 52 - Exponent), 2));
  if IsNegative(Bits) then
    Result := -Result;
end;
