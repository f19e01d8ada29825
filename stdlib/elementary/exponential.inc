{ Exp.

  X is K steps of Ln(2) / 128, plus R of at most 2^-8.5. Then Exp(X) is 2^(K div 128) T Exp(R), with T from a table. }

const
  { Beyond it every result is zero or infinite. Below it there are under 2^18 steps, whose product with the first part
    of a step is exact. }
  ExpLimit = 750;
  { Of PreciseExp: the reduction gives 2^-77.7, the cubic term 2^-78.6, and the product with T 2^-79. }
  ExpErrorPower = -75;

type
  TExponent = record
    Steps: LongInt;
    { Not normalised. Hi is exact. }
    Rest: TDd;
  end;

function ReducedExponent(const X: TDd): TExponent; inline;
var
  Count: Double;
begin
  Count := X.Hi * StepsPerNeper + Shifter;
  Result.Steps := LongInt(BitsOf(Count));
  Count := Count - Shifter;
  Result.Rest := Dd(X.Hi - Count * ExpStep[0], X.Lo - Count * ExpStep[1]);
end;

{ Within 2^-59: R and three sums and products of its size each round by 2^-61.5. }
function QuickExp(const X: TDd): TScaled; inline;
var
  Reduced: TExponent;
  T: TDd;
  R, Square: Double;
begin
  Reduced := ReducedExponent(X);
  T := PowersOfTwo[Reduced.Steps and 127];
  R := Rounded(Reduced.Rest);
  Square := R * R;
  Result.Power := SarLongInt(Reduced.Steps, 7);
  Result.Value := Dd(T.Hi, T.Lo + T.Hi
    * (R + Square * (ExpTerms[0] + R * ExpTerms[1]) + Sqr(Square) * (ExpTerms[2] + R * ExpTerms[3])));
end;

{ Where there are no steps, the error is also within 2^-69 of Exp(X) - 1. }
function PreciseExp(const X: TDd): TScaled;
var
  Reduced: TExponent;
  T, R, Square, Growth: TDd;
begin
  Reduced := ReducedExponent(X);
  T := PowersOfTwo[Reduced.Steps and 127];
  R := TwoSum(Reduced.Rest.Hi, Reduced.Rest.Lo);
  Square := TwoProduct(R.Hi, R.Hi);
  Growth := FastTwoSum(R.Hi, Square.Hi * 0.5);
  Growth.Lo := Growth.Lo + (R.Lo + R.Hi * R.Lo + Square.Lo * 0.5) + Square.Hi * R.Hi * (ExpCubicTerms[0]
    + R.Hi * ExpCubicTerms[1]
    + Square.Hi * (ExpCubicTerms[2] + R.Hi * ExpCubicTerms[3] + Square.Hi * ExpCubicTerms[4]));
  Result.Power := SarLongInt(Reduced.Steps, 7);
  Result.Value := T + T * Growth;
end;

function ExpOf(const X: TDd): TScaled; inline;
begin
  if Exact then
    Result := PreciseExp(X)
  else
    Result := QuickExp(X);
end;

{ For X beyond the limit. }
function ExtremeExp(X: Double): Double;
begin
  if IsNegative(X) and not IsNan(X) then
    Exit(0);
  if Magnitude(X) >= InfinityBits then
    Exit(X);
  Result := Overflow(1);
end;

function DoubleExp(X: Double): Double; public name 'pxx_elementary_exp';
var
  Number: TScaled;
begin
  if Magnitude(X) >= Magnitude(ExpLimit) then
    Exit(ExtremeExp(X));
  Number := ExpOf(Dd(X));
  if Exact and IsInDoubt(Number, PowerOfTwo(ExpErrorPower)) then
    Exit(Nearest(WideExp(Wide(X))));
  Result := Rounded(Number);
end;
