{ Brings an angle into -pi/4..pi/4 without losing digits, however large it is.

  The mantissa is multiplied by just the words of 2/pi that decide the last two bits of the quotient and its
  fraction. Earlier words only add multiples of four, which are whole turns. }

{$I two_over_pi.inc}

const
  ReductionWords = 8;

{ The 32 bits of 2/pi that follow its first Skipped bits after the point. }
function TwoOverPiBits(Skipped: LongInt): DWord;
var
  Index: LongInt;
  Pair: QWord;
begin
  Index := SarLongInt(Skipped, 5);
  Pair := 0;
  if Index >= 0 then
    Pair := QWord(TwoOverPi[Index]) shl 32;
  if Index >= -1 then
    Pair := Pair or TwoOverPi[Index + 1];
  Result := DWord(Pair shr (32 - Skipped and 31));
end;

{ Angle is finite and not negative. Returns the quarter turns taken off, modulo 4. }
function ReduceLargeAngle(var Angle: ValReal): LongInt;
var
  Parts: TFloatParts;
  Product: array[0..ReductionWords - 1] of DWord;
  Half, I: LongInt;
  Sum: QWord;
  Mask: DWord;
begin
  Parts := ValRealParts(Angle);
  FillChar(Product, SizeOf(Product), 0);
  { The top word of the product is the quotient, and the others are its fraction. }
  for Half := 0 to 1 do
  begin
    Sum := 0;
    for I := 0 to ReductionWords - 1 - Half do
    begin
      Sum := Sum shr 32 + Product[I + Half] +
        QWord(DWord(Parts.Mantissa shr (32 * Half))) * TwoOverPiBits(Parts.Exponent + 32 * (ReductionWords - 2 - I));
      Product[I + Half] := DWord(Sum);
    end;
  end;
  Mask := DWord(SarLongInt(LongInt(Product[ReductionWords - 2]), 31));
  Result := (Product[ReductionWords - 1] + Mask and 1) and 3;
  Angle := 0;
  for I := 1 to ReductionWords - 2 do
    Angle := (Angle + Int64(Product[I] xor Mask)) / 4294967296.0;
  Angle := Angle * (Pi / 2);
  if Mask <> 0 then
    Angle := -Angle;
end;

function ReduceAngle(var Angle: ValReal): LongInt;
const
  { Three pieces of pi/2. The first two are short enough that their products with the quotient are exact. }
  Piece1 = 1.570796326734125614166259765625;
  Piece2 = 6.077100506303965976595549136618501506745815277099609375E-11;
  Piece3 = 2.0222662487959507323996846200947577E-21;
  PiecesLimit = 100000;
begin
  if Angle <= Pi / 4 then
    Exit(0);
  if Angle > PiecesLimit then
    Exit(ReduceLargeAngle(Angle));
  Result := Trunc(Double(Angle * (2 / Pi) + 0.5));
  Angle := Angle - Result * ValReal(Piece1) - Result * ValReal(Piece2) - Result * ValReal(Piece3);
  Result := Result and 3;
end;
