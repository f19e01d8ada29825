{ ArcTan2, and the other inverse circular functions through it.

  A slope Y / X of at most 1 is near C, a multiple of 1/64. Its angle is that of C, from a table, plus that of
  Z = (Y - C X) / (X + C Y), which is below 2^-7. }

const
  { ArcTan Z - Z is at most 2^-15.5 of the result, and takes 10 roundings. }
  AngleErrorPower = -65;
  { A slope beyond 2^60 is vertical, and one below 2^-60 is its own angle. }
  SteepestPower = 60;

{ Y and X are not negative, and the larger is near 1. }
function AcuteAngle(const Y, X: TDd): TDd;
var
  Count, Square: Double;
  Z: TDd;
begin
  if Y.Hi > X.Hi then
    Exit(HalfPi - AcuteAngle(X, Y));
  Count := Y.Hi / X.Hi * 64 + Shifter;
  Result := ArcTangents[LongInt(BitsOf(Count))];
  Count := (Count - Shifter) / 64;
  Z := (Y - X * Count) / (X + Y * Count);
  Square := Z.Hi * Z.Hi;
  Result := Result + FastTwoSum(Z.Hi, Z.Lo + Z.Hi * Square
    * (ArcTanTerms[0] + Square * (ArcTanTerms[1] + Square * (ArcTanTerms[2] + Square * ArcTanTerms[3]))));
end;

{ Y is not negative. }
function AngleOf(const Y: TDd; X: Double): TDd;
begin
  Result := AcuteAngle(Y, Dd(Abs(X)));
  if IsNegative(X) then
    Result := Dd(2 * HalfPi.Hi, 2 * HalfPi.Lo) - Result;
end;

function IsAngleInDoubt(const Angle: TDd): Boolean; inline;
begin
  Result := IsInDoubt(Angle, Angle.Hi * PowerOfTwo(AngleErrorPower));
end;

{ Neither is negative, zero or infinite. }
function FiniteArcTan2(Y, X, Side: Double): Double;
var
  Power: LongInt;
  Run, Rise: Double;
  Angle: TDd;
begin
  Power := ExponentOf(X);
  if Y > X then
    Power := ExponentOf(Y);
  Run := Scaled(X, -Power);
  Rise := Scaled(Y, -Power);
  if Run < Rise * PowerOfTwo(-SteepestPower) then
    Exit(HalfPi.Hi);
  if Rise < Run * PowerOfTwo(-SteepestPower) then
  begin
    if IsNegative(Side) then
      Exit(2 * HalfPi.Hi);
    Result := Y / X;
    if Exact and (BitsOf(Result) <= LeastNormalBits) then
      Result := Nearest(WideArcTan2(Y, X));
    Exit;
  end;
  Angle := AngleOf(Dd(Rise), Signed(Run, Side));
  Result := Angle.Hi;
  if Exact and IsAngleInDoubt(Angle) then
    Result := Nearest(WideArcTan2(Y, Signed(X, Side)));
end;

function DoubleArcTan2(Y, X: Double): Double; public name 'pxx_elementary_arctan2';
begin
  if IsNan(Y) then
    Exit(Y);
  if IsNan(X) then
    Exit(X);
  if IsInfinite(Y) and IsInfinite(X) then
    Result := FiniteArcTan2(1, 1, X)
  else if (Y = 0) or IsInfinite(X) then
    Result := 2 * Ord(IsNegative(X)) * HalfPi.Hi
  else if (X = 0) or IsInfinite(Y) then
    Result := HalfPi.Hi
  else
    Result := FiniteArcTan2(Abs(Y), Abs(X), X);
  Result := Signed(Result, Y);
end;

function DoubleArcTan(X: Double): Double; public name 'pxx_elementary_arctan';
begin
  if ExponentOf(X) < LinearBelow then
    Exit(X);
  Result := DoubleArcTan2(X, 1);
end;

{ Sqrt(1 - X^2) }
function OtherLeg(X: Double): TDd;
begin
  Result := DdSqrt(FastTwoSum(1, -X) * FastTwoSum(1, X));
end;

function DoubleArcSin(X: Double): Double; public name 'pxx_elementary_arcsin';
var
  Angle: TDd;
begin
  if ExponentOf(X) < LinearBelow then
    Exit(X);
  if Magnitude(X) > Magnitude(1) then
    Exit(Undefined(X));
  Angle := AcuteAngle(Dd(Abs(X)), OtherLeg(X));
  Result := Signed(Angle.Hi, X);
  if Exact and IsAngleInDoubt(Angle) then
    Result := Nearest(WideArcSin(X));
end;

function DoubleArcCos(X: Double): Double; public name 'pxx_elementary_arccos';
var
  Angle: TDd;
begin
  if Magnitude(X) > Magnitude(1) then
    Exit(Undefined(X));
  Angle := AngleOf(OtherLeg(X), X);
  Result := Abs(Angle.Hi);
  if Exact and IsAngleInDoubt(Angle) then
    Result := Nearest(WideArcCos(X));
end;
