{ Takes IEEE floats apart, and rounds and packs results. Floats come and go as their bits; nothing here may use one.

  An exponent has the bias of a Double. A significand on its way to being rounded has its leading one at bit 62, and
  its lowest bit is set if any below it was. The includer supplies CurrentRounding. }

const
  SignBit = QWord($8000000000000000);
  HiddenBit = QWord($0010000000000000);
  QuietBit = QWord($0008000000000000);
  InfinityBits = QWord($7FF0000000000000);
  NanBits = InfinityBits or QuietBit;
  LargestSignificand = QWord($7FFFFFFFFFFFFFFF);
  DoubleBias = 1023;
  SingleBias = 127;
  SpecialExponent = 2047;

function ExponentOf(Bits: QWord): LongInt; inline;
begin
  Result := DWord(Bits shr 52) and SpecialExponent;
end;

function IsNegative(Bits: QWord): Boolean; inline;
begin
  Result := Int64(Bits) < 0;
end;

function IsNanBits(Bits: QWord): Boolean; inline;
begin
  Result := Bits and not SignBit > InfinityBits;
end;

{ The 53 bits of a finite number other than zero. A subnormal one gets an exponent below 1. }
function Unpacked(Bits: QWord; out Exponent: LongInt): QWord; inline;
begin
  Exponent := ExponentOf(Bits);
  Result := Bits and (HiddenBit - 1);
  if Exponent > 0 then
    Exit(Result or HiddenBit);
  Exponent := 1;
  repeat
    Result := Result shl 1;
    Dec(Exponent);
  until Result >= HiddenBit;
end;

function ShiftedSticky(Bits: QWord; Count: LongInt): QWord; inline;
begin
  if Count >= 63 then
    Exit(Ord(Bits <> 0));
  Result := Bits shr Count;
  if Result shl Count <> Bits then
    Result := Result or 1;
end;

function RoundedOff(Negative: Boolean; Bits: QWord; Dropped: LongInt): QWord; inline;
const
  AwayFromZero: array[Boolean] of TFPURoundingMode = (rmUp, rmDown);
var
  Mode: TFPURoundingMode;
begin
  Mode := CurrentRounding;
  if Mode = rmNearest then
    Inc(Bits, QWord(1) shl (Dropped - 1) - 1 + Bits shr Dropped and 1)
  else if Mode = AwayFromZero[Negative] then
    Inc(Bits, QWord(1) shl Dropped - 1);
  Result := Bits shr Dropped;
end;

{ The leading one is added to the exponent, so a carry out of the rounding needs no care. }
function PackedFloat(Negative: Boolean; Exponent: LongInt; Significand: QWord;
  FractionBits, ExponentBits: LongInt): QWord; inline;
begin
  if Exponent < 1 then
  begin
    Significand := ShiftedSticky(Significand, 1 - Exponent);
    Exponent := 1;
  end
  else if Exponent > 1 shl ExponentBits - 2 then
  begin
    Significand := LargestSignificand;
    Exponent := 1 shl ExponentBits - 2;
  end;
  Result := QWord(DWord(Ord(Negative) shl ExponentBits + Exponent - 1)) shl FractionBits +
    RoundedOff(Negative, Significand, 62 - FractionBits);
end;

function PackedDouble(Negative: Boolean; Exponent: LongInt; Significand: QWord): QWord;
begin
  Result := PackedFloat(Negative, Exponent, Significand, 52, 11);
end;

function PackedSingle(Negative: Boolean; Exponent: LongInt; Significand: QWord): DWord;
begin
  Result := DWord(PackedFloat(Negative, Exponent - (DoubleBias - SingleBias), Significand, 23, 8));
end;

{ Brings the leading one of a number other than zero to bit 62. }
function Normalised(Bits: QWord; var Exponent: LongInt): QWord; inline;
var
  Shift: LongInt;
begin
  Shift := LongInt(PxxLeadingZeros(Bits)) - 1;
  Dec(Exponent, Shift);
  if Shift < 0 then
    Result := Bits shr 1 or Bits and 1
  else
    Result := Bits shl Shift;
end;
