{ The hyperbolic functions and their inverses, from the precise exponential and logarithm in pairs of Doubles. }

const
  { PreciseExp's error, against a difference from 1 of at least 2^-8.5. }
  HyperbolicErrorPower = -66;
  { Beyond 2^40, Sqrt(X^2 + 1) is X to 81 bits. }
  LogarithmicAbove = 40;

{ (Exp(X) + Sign Exp(-X)) / 2, for X from 0 to the limit. }
function HalfSum(X, Sign: Double): TScaled;
begin
  Result := PreciseExp(Dd(X));
  if Result.Power < 60 then
    Result.Value := Result.Value + Dd(Sign * PowerOfTwo(-2 * Result.Power)) / Result.Value;
  Dec(Result.Power);
end;

function DoubleSinH(X: Double): Double; public name 'pxx_elementary_sinh';
var
  Number: TScaled;
begin
  if (ExponentOf(X) < LinearBelow) or IsNan(X) then
    Exit(X);
  if Abs(X) >= ExpLimit then
    Exit(Signed(ExtremeExp(Abs(X)), X));
  Number := HalfSum(Abs(X), -1);
  if Exact and IsInDoubt(Number, PowerOfTwo(HyperbolicErrorPower)) then
    Exit(Nearest(WideSinH(X)));
  Result := Signed(Rounded(Number), X);
end;

function DoubleCosH(X: Double): Double; public name 'pxx_elementary_cosh';
var
  Number: TScaled;
begin
  if Magnitude(X) >= Magnitude(ExpLimit) then
    Exit(ExtremeExp(Abs(X)));
  Number := HalfSum(Abs(X), 1);
  if Exact and IsInDoubt(Number, PowerOfTwo(ExpErrorPower)) then
    Exit(Nearest(WideCosH(X)));
  Result := Rounded(Number);
end;

function DoubleTanH(X: Double): Double; public name 'pxx_elementary_tanh';
const
  { 2 Exp(-40) is too small to change the rounding of 1. }
  FlatAbove = 20;
var
  Number: TScaled;
  Growth, Ratio: TDd;
begin
  if (ExponentOf(X) < LinearBelow) or IsNan(X) then
    Exit(X);
  if Abs(X) > FlatAbove then
    Exit(Signed(1, X));
  Number := PreciseExp(Dd(2 * Abs(X)));
  Growth := Number.Value;
  Ratio := (Growth - PowerOfTwo(-Number.Power)) / (Growth + PowerOfTwo(-Number.Power));
  Result := Signed(Ratio.Hi, X);
  if Exact and IsInDoubt(Ratio, Ratio.Hi * PowerOfTwo(HyperbolicErrorPower)) then
    Result := Nearest(WideTanH(X));
end;

{ Ln(X + Sqrt(X^2 + Sign)), for X that is positive and finite. }
function AreaOf(X, Sign: Double): TDd;
begin
  if ExponentOf(X) >= LogarithmicAbove then
    Exit(LnPair(X) + Ln2Parts[0] + Ln2Parts[1]);
  Result := LnXP1Pair(DdSqrt(TwoProduct(X, X) + Sign) + TwoSum(X, -1));
end;

function DoubleArSinH(X: Double): Double; public name 'pxx_elementary_arsinh';
var
  Area: TDd;
begin
  if (ExponentOf(X) < LinearBelow) or (Magnitude(X) >= InfinityBits) then
    Exit(X);
  Area := AreaOf(Abs(X), 1);
  Result := Signed(Area.Hi, X);
  if Exact and IsInDoubt(Area, LnError(Area.Hi)) then
    Result := Nearest(WideArSinH(X));
end;

function DoubleArCosH(X: Double): Double; public name 'pxx_elementary_arcosh';
var
  Area: TDd;
begin
  if IsNan(X) or (X < 1) then
    Exit(Undefined(X));
  if IsInfinite(X) then
    Exit(X);
  Area := AreaOf(X, -1);
  Result := Area.Hi;
  if Exact and IsInDoubt(Area, LnError(Area.Hi)) then
    Result := Nearest(WideArCosH(X));
end;

function DoubleArTanH(X: Double): Double; public name 'pxx_elementary_artanh';
var
  Twice: TDd;
begin
  if ExponentOf(X) < LinearBelow then
    Exit(X);
  if Magnitude(X) > Magnitude(1) then
    Exit(Undefined(X));
  if Abs(X) = 1 then
    Exit(Pole(X));
  Twice := LnXP1Pair(Dd(2 * Abs(X)) / FastTwoSum(1, -Abs(X)));
  Result := Signed(Twice.Hi * 0.5, X);
  if Exact and IsInDoubt(Twice, LnError(Twice.Hi)) then
    Result := Nearest(WideArTanH(X));
end;
