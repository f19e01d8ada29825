{ Ln, LnXP1, Log2 and Log10.

  X is 2^K Z, with Z from 0.705 to 1.41 and in one of 128 cells. Each cell has an approximate inverse I of 8 bits, so
  R = Z I - 1 is a Double exactly, and below 2^-7.3. Then Ln(X) is K Ln(2) - Ln(I) + Ln(1 + R). The upper parts of the
  first two terms are on the grid 2^-42, so their sum is exact. The cell of 1 has I = 1, so nothing cancels there. }

type
  { Of Ln(1 + R) + Known, which is not normalised. }
  TLogarithm = record
    R: Double;
    Known: TDd;
  end;

function IsPositiveAndFinite(X: Double): Boolean; inline;
begin
  Result := QWord(BitsOf(X) - 1) < InfinityBits - 1;
end;

function ReducedLogarithm(X: Double): TLogarithm; inline;
var
  Bits, Offset: Int64;
  Power: LongInt;
  Z: Double;
begin
  Bits := BitsOf(X);
  if Bits < Int64(LeastNormalBits) then
    Bits := Int64(BitsOf(X * PowerOfTwo(52))) - Int64(52) shl 52;
  Offset := Bits - FirstCellBits;
  Power := SarInt64(Offset, 52);
  Z := DoubleOf(Bits - Offset and not Int64(LeastNormalBits - 1));
  with LnCells[Offset shr 45 and 127] do
  begin
    Result.R := Leading(Z) * Inverse - 1 + (Z - Leading(Z)) * Inverse;
    Result.Known := Dd(Power * Ln2Parts[0] + Hi, Power * Ln2Parts[1] + Lo);
  end;
end;

{ Within 2^-58: R^2 / 2 is at most 2^-7.9 of the result, and takes 5 roundings. }
function QuickLn(const Reduced: TLogarithm): Double; inline;
var
  R, Square: Double;
  Linear: TDd;
begin
  R := Reduced.R;
  Square := R * R;
  Linear := FastTwoSum(Reduced.Known.Hi, R);
  Result := Linear.Hi + (Linear.Lo + Reduced.Known.Lo + Square * (LnTerms[0] + R * LnTerms[1]
    + Square * (LnTerms[2] + R * LnTerms[3] + Square * (LnTerms[4] + R * LnTerms[5]))));
end;

{ Not normalised: Lo is the cubic term. }
function PreciseLn(const Reduced: TLogarithm): TDd; inline;
var
  R, Square: Double;
  Linear: TDd;
begin
  R := Reduced.R;
  Square := R * R;
  Linear := FastTwoSum(Reduced.Known.Hi, R);
  Result := FastTwoSum(Linear.Hi, Sqr(Leading(R)) * -0.5);
  Result.Lo := Result.Lo + (Linear.Lo + Reduced.Known.Lo) + (Leading(R) - R) * (Leading(R) + R) * 0.5
    + Square * R * (LnCubicTerms[0] + R * LnCubicTerms[1]
    + Square * (LnCubicTerms[2] + R * LnCubicTerms[3] + Square * (LnCubicTerms[4] + R * LnCubicTerms[5])));
end;

{ Of PreciseLn. The cubic term takes 7 roundings, and its polynomial is off by 4 more. It is below 2^-23.5, and below
  2^-15.4 of the result. }
function LnError(Logarithm: Double): Double; inline;
begin
  Result := Abs(Logarithm) * PowerOfTwo(-64);
  if Result > PowerOfTwo(-72) then
    Result := PowerOfTwo(-72);
end;

function LnPair(X: Double): TDd;
begin
  Result := PreciseLn(ReducedLogarithm(X));
  Result := FastTwoSum(Result.Hi, Result.Lo);
end;

{ X is above -1. }
function LnXP1Pair(const X: TDd): TDd;
var
  Reduced: TLogarithm;
  Sum: TDd;
begin
  if ExponentOf(X.Hi) < -9 then
  begin
    Reduced.R := X.Hi;
    Reduced.Known := Dd(0, X.Lo / (1 + X.Hi));
  end
  else
  begin
    Sum := X + 1;
    Reduced := ReducedLogarithm(Sum.Hi);
    Reduced.Known.Lo := Reduced.Known.Lo + Sum.Lo / Sum.Hi;
  end;
  Result := PreciseLn(Reduced);
  Result := FastTwoSum(Result.Hi, Result.Lo);
end;

{ For X that is not positive and finite. }
function ExtremeLn(X: Double): Double;
begin
  if Magnitude(X) = 0 then
    Exit(Pole(-1));
  if BitsOf(X) = InfinityBits then
    Exit(X);
  Result := Undefined(X);
end;

function DoubleLn(X: Double): Double; public name 'pxx_elementary_ln';
var
  Logarithm: TDd;
begin
  if not IsPositiveAndFinite(X) then
    Exit(ExtremeLn(X));
  if not Exact then
    Exit(QuickLn(ReducedLogarithm(X)));
  Logarithm := PreciseLn(ReducedLogarithm(X));
  Result := Rounded(Logarithm);
  if Exact and IsInDoubt(Logarithm, LnError(Result)) then
    Result := Nearest(WideLn(Wide(X)));
end;

function DoubleLnXP1(X: Double): Double; public name 'pxx_elementary_lnxp1';
var
  Logarithm: TDd;
begin
  if (ExponentOf(X) < -54) or IsNan(X) then
    Exit(X);
  if not IsPositiveAndFinite(1 + X) then
    Exit(ExtremeLn(1 + X));
  Logarithm := LnXP1Pair(Dd(X));
  Result := Logarithm.Hi;
  if Exact and IsInDoubt(Logarithm, LnError(Result)) then
    Result := Nearest(WideLnXP1(X));
end;

{ Factor is 1 / Ln(Base). }
function LogarithmTo(Base: Double; const Factor: TDd; X: Double): Double;
var
  Natural, Logarithm: TDd;
begin
  if not IsPositiveAndFinite(X) then
    Exit(ExtremeLn(X));
  Natural := LnPair(X);
  Logarithm := Natural * Factor;
  Result := Logarithm.Hi;
  if Exact and IsInDoubt(Logarithm, LnError(Natural.Hi) * Factor.Hi) then
    Result := Nearest(WideLogN(Base, X));
end;

function DoubleLog2(X: Double): Double; public name 'pxx_elementary_log2';
begin
  Result := LogarithmTo(2, OverLn2, X);
end;

function DoubleLog10(X: Double): Double; public name 'pxx_elementary_log10';
begin
  Result := LogarithmTo(10, OverLn10, X);
end;
