{ Floats of 256 bits, for the few roundings that a pair of Doubles cannot decide. Every operation truncates. }

const
  WideWords = 8;
  WideBits = 32 * WideWords;

type
  { The fraction in Words, least significant first, times 2 to the power of Exponent. Unless it is zero, the fraction
    is at least a half. }
  TWide = record
    Negative: Boolean;
    Exponent: LongInt;
    Words: array[0..WideWords - 1] of DWord;
  end;

{ The 32 bits from Position up, with zeros outside the array. }
function BitsAt(const Words: array of DWord; Position: LongInt): DWord;
var
  Index: LongInt;
  Pair: QWord;
begin
  Index := SarLongInt(Position, 5);
  Pair := 0;
  if DWord(Index) < DWord(Length(Words)) then
    Pair := Words[Index];
  if DWord(Index + 1) < DWord(Length(Words)) then
    Pair := Pair or QWord(Words[Index + 1]) shl 32;
  Result := DWord(Pair shr (Position and 31));
end;

{ From a fraction of any length. }
function Normalised(Negative: Boolean; Exponent: LongInt; const Fraction: array of DWord): TWide;
const
  ExponentOfZero = -100000;
var
  Top, Used, I: LongInt;
begin
  Top := High(Fraction);
  while (Top > 0) and (Fraction[Top] = 0) do
    Dec(Top);
  Used := 32 * Top + LongInt(BsrDWord(Fraction[Top] or 1)) + 1;
  Result.Negative := Negative;
  Result.Exponent := Exponent + Used - 32 * Length(Fraction);
  if Fraction[Top] = 0 then
    Result.Exponent := ExponentOfZero;
  for I := 0 to WideWords - 1 do
    Result.Words[I] := BitsAt(Fraction, Used - WideBits + 32 * I);
end;

{ A finite X is its significand times 2 to the power of Exponent. }
function SignificandOf(X: Double; out Exponent: LongInt): QWord;
begin
  Exponent := ExponentOf(X) - 52;
  Result := BitsOf(X) and (LeastNormalBits - 1);
  if Magnitude(X) < LeastNormalBits then
    Inc(Exponent)
  else
    Inc(Result, LeastNormalBits);
end;

function Wide(X: Double): TWide;
var
  Exponent: LongInt;
  Significand: QWord;
begin
  Significand := SignificandOf(X, Exponent);
  Result := Normalised(IsNegative(X), Exponent + 64, [Lo(Significand), Hi(Significand)]);
end;

function Shifted(const A: TWide; Power: LongInt): TWide;
begin
  Result := A;
  Inc(Result.Exponent, Power);
end;

function IsSmaller(const A, B: TWide): Boolean;
var
  I: LongInt;
begin
  if A.Exponent <> B.Exponent then
    Exit(A.Exponent < B.Exponent);
  I := WideWords - 1;
  while (I > 0) and (A.Words[I] = B.Words[I]) do
    Dec(I);
  Result := A.Words[I] < B.Words[I];
end;

operator -(const A: TWide): TWide;
begin
  Result := A;
  Result.Negative := not A.Negative;
end;

operator +(const A, B: TWide): TWide;
var
  { With a word to spare at each end. }
  Sum: array[-1..WideWords] of DWord;
  Carried, Term: Int64;
  I: LongInt;
begin
  if IsSmaller(A, B) then
    Exit(B + A);
  Carried := 0;
  for I := -1 to WideWords do
  begin
    Term := BitsAt(B.Words, 32 * I + A.Exponent - B.Exponent);
    if A.Negative <> B.Negative then
      Term := -Term;
    Carried := SarInt64(Carried, 32) + Term + BitsAt(A.Words, 32 * I);
    Sum[I] := DWord(Carried);
  end;
  Result := Normalised(A.Negative, A.Exponent + 32, Sum);
end;

operator -(const A, B: TWide): TWide;
begin
  Result := A + -B;
end;

operator *(const A, B: TWide): TWide;
var
  Product: array[0..2 * WideWords - 1] of DWord;
  Carried: QWord;
  I, J: LongInt;
begin
  FillChar(Product, SizeOf(Product), 0);
  for I := 0 to WideWords - 1 do
  begin
    Carried := 0;
    for J := 0 to WideWords - 1 do
    begin
      Carried := Carried shr 32 + Product[I + J] + QWord(A.Words[I]) * B.Words[J];
      Product[I + J] := DWord(Carried);
    end;
    Product[I + WideWords] := Hi(Carried);
  end;
  Result := Normalised(A.Negative <> B.Negative, A.Exponent + B.Exponent, Product);
end;

operator div(const A: TWide; Divisor: DWord): TWide;
var
  Quotient: array[-1..WideWords - 1] of DWord;
  Rest: QWord;
  I: LongInt;
begin
  Rest := 0;
  for I := WideWords - 1 downto -1 do
  begin
    Rest := Rest shl 32 or BitsAt(A.Words, 32 * I);
    Quotient[I] := Rest div Divisor;
    Dec(Rest, QWord(Quotient[I]) * Divisor);
  end;
  Result := Normalised(A.Negative, A.Exponent, Quotient);
end;

function FirstBits(const A: TWide): QWord; inline;
begin
  Result := QWord(A.Words[WideWords - 1]) shl 32 or A.Words[WideWords - 2];
end;

{ A's fraction, to 53 bits. }
function FractionOf(const A: TWide): Double;
begin
  Result := Int64(FirstBits(A) shr 11) * PowerOfTwo(-53);
end;

{ 1 / Sqrt(A). Each step of Newton's method doubles the 51 bits of the start. }
function InverseRoot(const A: TWide): TWide;
var
  Step: LongInt;
begin
  Result := Shifted(Wide(1 / Sqrt(FractionOf(A) * PowerOfTwo(A.Exponent and 1))), -SarLongInt(A.Exponent, 1));
  for Step := 1 to 3 do
    Result := Result + Shifted(Result * (Wide(1) - A * Result * Result), -1);
end;

function Root(const A: TWide): TWide;
begin
  if FirstBits(A) = 0 then
    Exit(A);
  Result := A * InverseRoot(A);
end;

operator /(const A, B: TWide): TWide;
var
  Inverse: TWide;
begin
  Inverse := InverseRoot(B * B);
  Inverse.Negative := B.Negative;
  Result := A * Inverse;
end;
