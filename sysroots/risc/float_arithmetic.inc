{ IEEE arithmetic on the bits of floats, correctly rounded in every mode.

  Singles are computed as Doubles, which have more than twice their bits: rounding twice then changes no result. }

function AddDoubles(A, B: QWord): QWord; public name 'pxx_add_doubles';
var
  Exponent, Lower: LongInt;
  Sum, Addend: QWord;
begin
  if A and not SignBit < B and not SignBit then
  begin
    Sum := A;
    A := B;
    B := Sum;
  end;
  if A xor B = SignBit then
    if ExponentOf(A) = SpecialExponent then
      Exit(NanBits)
    else
      Exit(QWord(Ord(CurrentRounding = rmDown)) shl 63);
  if (ExponentOf(A) = SpecialExponent) or (B and not SignBit = 0) then
    Exit(A);
  Sum := Unpacked(A, Exponent) shl 9;
  Addend := Unpacked(B, Lower) shl 9;
  Addend := ShiftedSticky(Addend, Exponent - Lower);
  if IsNegative(A xor B) then
    Dec(Sum, Addend)
  else
    Inc(Sum, Addend);
  Inc(Exponent);
  while Sum shr 54 = 0 do
  begin
    Sum := Sum shl 8;
    Dec(Exponent, 8);
  end;
  while Sum shr 62 = 0 do
  begin
    Sum := Sum shl 1;
    Dec(Exponent);
  end;
  Result := PackedDouble(IsNegative(A), Exponent, Sum);
end;

{ Whether it is zero, an infinity or a NaN. }
function IsSpecial(Bits: QWord): Boolean; inline;
begin
  Result := (ExponentOf(Bits) = SpecialExponent) or (Bits and not SignBit = 0);
end;

function SpecialProduct(A, B: QWord): QWord;
begin
  Result := (A xor B) and SignBit;
  A := A and not SignBit;
  B := B and not SignBit;
  if IsNanBits(A) or IsNanBits(B) or (A or B = InfinityBits) and ((A = 0) or (B = 0)) then
    Exit(NanBits);
  if (A <> 0) and (B <> 0) then
    Result := Result or InfinityBits;
end;

function MultiplyDoubles(A, B: QWord): QWord; public name 'pxx_multiply_doubles';
var
  Exponent, Other: LongInt;
  X, Y, Lowest, Middle, Product: QWord;
begin
  if IsSpecial(A) or IsSpecial(B) then
    Exit(SpecialProduct(A, B));
  X := Unpacked(A, Exponent);
  Y := Unpacked(B, Other);
  Lowest := QWord(DWord(X)) * DWord(Y);
  Middle := (X shr 32) * DWord(Y) + (Y shr 32) * DWord(X) + Lowest shr 32;
  { The top 63 of 106 bits. }
  Product := ((X shr 32) * (Y shr 32)) shl 21 + Middle shr 11;
  Product := Product or DWord(Ord(DWord(Middle) and $7FF or DWord(Lowest) <> 0));
  Inc(Exponent, Other - DoubleBias);
  if Product shr 62 = 0 then
    Product := Product shl 1
  else
    Inc(Exponent);
  Result := PackedDouble(IsNegative(A xor B), Exponent, Product);
end;

{ Long division in five digits of 11 bits, each guessed from the upper halves and at most one too low. }
function DivideDoubles(A, B: QWord): QWord; public name 'pxx_divide_doubles';
var
  Exponent, Other, Step: LongInt;
  Rest, Divisor, Quotient: QWord;
  Digit: DWord;
begin
  if IsSpecial(B) and not IsNanBits(B) then
    Exit(SpecialProduct(A, B xor InfinityBits));
  if IsSpecial(A) or IsSpecial(B) then
    Exit(SpecialProduct(A, B));
  Rest := Unpacked(A, Exponent);
  Divisor := Unpacked(B, Other);
  if Rest < Divisor then
  begin
    Rest := Rest shl 1;
    Dec(Exponent);
  end;
  Dec(Rest, Divisor);
  Quotient := 1;
  for Step := 1 to 5 do
  begin
    Rest := Rest shl 11;
    Digit := DWord(Rest shr 32) div DWord(Divisor shr 32 + 1);
    Dec(Rest, Divisor * Digit);
    if Rest >= Divisor then
    begin
      Dec(Rest, Divisor);
      Inc(Digit);
    end;
    Quotient := Quotient shl 11 or Digit;
  end;
  Result := PackedDouble(IsNegative(A xor B), Exponent - Other + DoubleBias, Quotient shl 7 or DWord(Ord(Rest <> 0)));
end;

function DivideByDWord(Dividend: QWord; Divisor: DWord): DWord; forward;

{ 27 bits one by one, then 28 by a step of Newton's method, which is never too low. }
function DoubleRoot(A: QWord): QWord; public name 'pxx_double_root';
var
  Exponent, Step: LongInt;
  Digits, Root, Lower: QWord;
  Upper, Rest: DWord;
  Excess: Int64;
begin
  if IsNegative(A) and (A <> SignBit) then
    Exit(NanBits);
  if IsSpecial(A) then
    Exit(A);
  Digits := Unpacked(A, Exponent) shl 10;
  if not Odd(Exponent) then
    Digits := Digits shl 1;
  Upper := 0;
  Rest := 0;
  for Step := 1 to 27 do
  begin
    Rest := Rest shl 2 or DWord(Digits shr 62);
    Digits := Digits shl 2;
    Upper := Upper shl 1;
    if Rest > Upper shl 1 then
    begin
      Dec(Rest, Upper shl 1 or 1);
      Inc(Upper);
    end;
  end;
  Lower := DivideByDWord(QWord(Rest) shl 27, Upper);
  Root := QWord(Upper) shl 28 + Lower;
  Excess := Int64((QWord(Upper) shl 29 + Lower) * Lower - QWord(Rest) shl 56);
  while Excess > 0 do
  begin
    Dec(Root);
    Dec(Excess, Int64(Root shl 1 or 1));
  end;
  Result := PackedDouble(False, (Exponent + DoubleBias) shr 1, Root shl 8 or DWord(Ord(Excess <> 0)));
end;

function CompareDoubles(A, B: QWord): LongInt; public name 'pxx_compare_doubles';
const
  Unordered = 2;
begin
  if IsNanBits(A) or IsNanBits(B) then
    Exit(Unordered);
  if (A = B) or ((A or B) and not SignBit = 0) then
    Exit(0);
  if (Int64(A) < Int64(B)) <> IsNegative(A and B) then
    Exit(-1);
  Result := 1;
end;

function AddSingles(A, B: DWord): DWord; public name 'pxx_add_singles';
begin
  Result := DoubleToSingle(AddDoubles(SingleToDouble(A), SingleToDouble(B)));
end;

function MultiplySingles(A, B: DWord): DWord; public name 'pxx_multiply_singles';
begin
  Result := DoubleToSingle(MultiplyDoubles(SingleToDouble(A), SingleToDouble(B)));
end;

function DivideSingles(A, B: DWord): DWord; public name 'pxx_divide_singles';
begin
  Result := DoubleToSingle(DivideDoubles(SingleToDouble(A), SingleToDouble(B)));
end;

function SingleRoot(A: DWord): DWord; public name 'pxx_single_root';
begin
  Result := DoubleToSingle(DoubleRoot(SingleToDouble(A)));
end;

function CompareSingles(A, B: DWord): LongInt; public name 'pxx_compare_singles';
begin
  Result := CompareDoubles(SingleToDouble(A), SingleToDouble(B));
end;
