{ Elementary functions on Double: an exact reduction, then a Taylor series whose leading term is added last.

  They use only the basic operations, so they give the same bits on every CPU. }

type
  { The sum of the two, of which Low is too small to change High. }
  TTwoDoubles = record
    High, Low: Double;
  end;

const
  { Two pieces of ln 2. The first is short enough that its product with an exponent is exact. }
  Ln2High = 0.69314718036912381649017333984375;
  Ln2Low = 1.9082149292705878161442656807550013E-10;

function Series(X: Double; const Coefficients: array of Double): Double;
var
  I: SizeInt;
begin
  Result := Coefficients[High(Coefficients)];
  for I := High(Coefficients) - 1 downto 0 do
    Result := Result * X + Coefficients[I];
end;

function DoubleOf(Bits: QWord): Double; inline;
begin
  Result := PDouble(@Bits)^;
end;

function IsFinite(X: Double): Boolean; inline;
begin
  Result := TDoubleRec(X).Data shr 52 and $7FF <> $7FF;
end;

{ The sine of Angle, which is not negative, plus so many quarter turns. }
function TurnedSine(Angle: Double; Quarters: LongInt): Double;
const
  Sine: array[1..8] of Double =
    (-1 / 6, 1 / 120, -1 / 5040, 1 / 362880, -1 / 39916800, 1 / 6227020800, -1 / 1307674368000,
    1 / 355687428096000);
  Cosine: array[2..9] of Double =
    (1 / 24, -1 / 720, 1 / 40320, -1 / 3628800, 1 / 479001600, -1 / 87178291200, 1 / 20922789888000,
    -1 / 6402373705728000);
var
  Square, Leading: Double;
begin
  if not IsFinite(Angle) then
    Exit(Angle - Angle);
  Inc(Quarters, ReduceAngle(Angle));
  Square := Angle * Angle;
  if Odd(Quarters) then
  begin
    Leading := 1 - Square / 2;
    Result := Leading + (1 - Leading - Square / 2 + Square * Square * Series(Square, Cosine));
  end
  else
    Result := Angle + Angle * Square * Series(Square, Sine);
  if Quarters and 2 <> 0 then
    Result := -Result;
end;

function Sin(X: ValReal): ValReal;
begin
  Result := TurnedSine(Abs(X), 2 * Ord(TDoubleRec(X).Sign));
end;

function Cos(X: ValReal): ValReal;
begin
  Result := TurnedSine(Abs(X), 1);
end;

{ For X from 0 to 1, by way of the nearest eighth. }
function SmallArcTan(X: Double): TTwoDoubles;
const
  OfEighths: array[0..8] of TTwoDoubles = (
    (High: 0.0; Low: 0.0),
    (High: 0.12435499454676144; Low: -3.1253241424539383E-18),
    (High: 0.24497866312686414; Low: 1.0698755618734451E-17),
    (High: 0.35877067027057225; Low: -2.4623815582638635E-17),
    (High: 0.4636476090008061; Low: 2.2698777452961687E-17),
    (High: 0.5585993153435624; Low: -5.4556305485916264E-18),
    (High: 0.6435011087932844; Low: 1.5834785051444286E-17),
    (High: 0.7188299996216245; Low: -2.1478388444456983E-17),
    (High: 0.7853981633974483; Low: 3.061616997868383E-17));
  Terms: array[1..9] of Double =
    (-1 / 3, 1 / 5, -1 / 7, 1 / 9, -1 / 11, 1 / 13, -1 / 15, 1 / 17, -1 / 19);
var
  Eighths: LongInt;
begin
  { Rounding down keeps the two parts from cancelling. }
  Eighths := Trunc(X * 8);
  X := (X - Eighths / 8) / (1 + X * Eighths / 8);
  Result.High := OfEighths[Eighths].High;
  Result.Low := X + (X * X * X * Series(X * X, Terms) + OfEighths[Eighths].Low);
end;

function ArcTan(X: ValReal): ValReal;
const
  QuarterTurn: TTwoDoubles = (High: 1.5707963267948966; Low: 6.123233995736766E-17);
begin
  if Abs(X) <= 1 then
    with SmallArcTan(Abs(X)) do
      Result := High + Low
  else if Abs(X) > 1 then
    with SmallArcTan(1 / Abs(X)) do
      Result := QuarterTurn.High - High - (Low - QuarterTurn.Low)
  else
    Exit(X);
  if TDoubleRec(X).Sign then
    Result := -Result;
end;

{ With S = F / (2 + F), the logarithm of 1 + F is 2 artanh S, and 2 S is F - S F. }
function Ln(X: ValReal): ValReal;
const
  Terms: array[1..11] of Double =
    (2 / 3, 2 / 5, 2 / 7, 2 / 9, 2 / 11, 2 / 13, 2 / 15, 2 / 17, 2 / 19, 2 / 21, 2 / 23);
  Root2 = 1.4142135623730951;
var
  Parts: TFloatParts;
  Power, Spare: LongInt;
  F, S: Double;
begin
  Parts := ValRealParts(X);
  case Parts.Kind of
    fsZero, fsNZero: Exit(-1 / Abs(X));
    fsNegative, fsNDenormal, fsNInf: Exit((X - X) / (X - X));
    fsInf, fsNaN: Exit(X);
  end;
  Spare := 52 - BsrQWord(Parts.Mantissa);
  Power := Parts.Exponent + 52 - Spare;
  F := ComposeReal(Parts.Mantissa shl Spare, -52);
  if F > Root2 then
  begin
    F := F / 2;
    Inc(Power);
  end;
  F := F - 1;
  S := F / (2 + F);
  Result := Power * Double(Ln2High) + (F - (S * (F - S * S * Series(S * S, Terms)) - Power * Double(Ln2Low)));
end;

function PowerOfTwo(Power: LongInt): Double; inline;
begin
  Result := DoubleOf(QWord(Power + ValRealBias) shl 52);
end;

function Exp(X: ValReal): ValReal;
const
  Terms: array[2..14] of Double =
    (1 / 2, 1 / 6, 1 / 24, 1 / 120, 1 / 720, 1 / 5040, 1 / 40320, 1 / 362880, 1 / 3628800, 1 / 39916800,
    1 / 479001600, 1 / 6227020800, 1 / 87178291200);
  Log2E = 1.4426950408889634;
  { Beyond it every result is zero or infinite. }
  Limit = 800;
var
  Power: LongInt;
  Rest, Tail, Leading: Double;
begin
  if X < -Limit then
    Exit(0);
  if not (X < Limit) then
    Exit(X * PowerOfTwo(ValRealBias));
  Power := Trunc(X * Log2E + (2 * Limit + 0.5)) - 2 * Limit;
  Rest := X - Power * Double(Ln2High);
  Tail := Power * Double(Ln2Low);
  Leading := 1 + Rest;
  Result := Leading + (1 - Leading + Rest - Tail + Sqr(Rest - Tail) * Series(Rest - Tail, Terms));
  { In two steps, as the whole factor may be no Double. }
  Result := Result * PowerOfTwo(Power div 2) * PowerOfTwo(Power - Power div 2);
end;
