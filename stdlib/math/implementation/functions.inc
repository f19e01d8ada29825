{ Angles, trigonometry, logarithms and powers, from System's elementary functions. }

function DegToRad(Degrees: Float): Float;
begin
  Result := Degrees * (Pi / 180);
end;

function RadToDeg(Radians: Float): Float;
begin
  Result := Radians * (180 / Pi);
end;

function GradToRad(Grads: Float): Float;
begin
  Result := Grads * (Pi / 200);
end;

function RadToGrad(Radians: Float): Float;
begin
  Result := Radians * (200 / Pi);
end;

function DegToGrad(Degrees: Float): Float;
begin
  Result := Degrees * 200 / 180;
end;

function GradToDeg(Grads: Float): Float;
begin
  Result := Grads * 180 / 200;
end;

function CycleToRad(Cycles: Float): Float;
begin
  Result := Cycles * (2 * Pi);
end;

function RadToCycle(Radians: Float): Float;
begin
  Result := Radians / (2 * Pi);
end;

function DegNormalize(Degrees: Float): Float;
begin
  Result := FMod(Degrees, 360);
  Result := Result + 360 * Ord(Result < 0);
end;

function Tan(X: Float): Float;
begin
  Result := Sin(X) / Cos(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

procedure SinCos(Angle: Single; out Sine, Cosine: Single);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

procedure SinCos(Angle: Double; out Sine, Cosine: Double);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

procedure SinCos(Angle: Extended; out Sine, Cosine: Extended);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

{$endif}

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

function ArcTan2(Y, X: Float): Float;
begin
  if Abs(Y) > Abs(X) then
    Exit(Sign(Y) * (Pi / 2) - ArcTan(X / Y));
  if X = 0 then
    Exit(Y);
  Result := ArcTan(Y / X);
  if X < 0 then
    Result := Result + (1 - 2 * Ord(Y < 0)) * Pi;
end;

{ Exp(X) - 1. The error of rounding Exp(X) cancels between the difference and the logarithm. }
function ExpMinus1(X: Float): Float;
begin
  Result := Exp(X);
  if Result = 1 then
    Result := X
  else if Abs(X) < 1 then
    Result := (Result - 1) * X / Ln(Result)
  else
    Result := Result - 1;
end;

function CosH(X: Float): Float;
begin
  Result := Exp(Abs(X));
  Result := (Result + 1 / Result) / 2;
end;

function SinH(X: Float): Float;
begin
  Result := (ExpMinus1(X) - ExpMinus1(-X)) / 2;
end;

function TanH(X: Float): Float;
begin
  if Abs(X) > 40 then
    Exit(Sign(X));
  Result := ExpMinus1(2 * X);
  Result := Result / (Result + 2);
end;

function ArSinH(X: Float): Float;
begin
  Result := Sign(X) * LnXP1(Abs(X) + Abs(X) * (Abs(X) / (1 + Hypot(1, X))));
end;

function ArCosH(X: Float): Float;
begin
  Result := LnXP1(X - 1 + Sqrt(X - 1) * Sqrt(X + 1));
end;

function ArTanH(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArcSinH(X: Float): Float;
begin
  Result := ArSinH(X);
end;

function ArcCosH(X: Float): Float;
begin
  Result := ArCosH(X);
end;

function ArcTanH(X: Float): Float;
begin
  Result := ArTanH(X);
end;

function Hypot(X, Y: Float): Float;
begin
  Result := Max(Abs(X), Abs(Y));
  if (Result > 1E-150) and (Result < 1E150) then
    Result := Sqrt(X * X + Y * Y)
  else if (Result > 0) and not IsInfinite(Result) then
    Result := Result * Sqrt(Sqr(X / Result) + Sqr(Y / Result));
end;

function LogN(Base, X: Float): Float;
begin
  Result := Ln(X) / Ln(Base);
  if (Abs(Result) < 20000) and (Abs(Result - Round(Result)) < 1E-12) and (IntPower(Base, Round(Result)) = X) then
    Result := Round(Result);
end;

function Log10(X: Float): Float;
begin
  Result := LogN(10, X);
end;

function Log2(X: Float): Float;
begin
  Result := LogN(2, X);
end;

function LnXP1(X: Float): Float;
begin
  Result := 1 + X;
  if Result = 1 then
    Result := X
  else if Abs(X) < 1 then
    Result := Ln(Result) * X / (Result - 1)
  else
    Result := Ln(Result);
end;

function IntPower(Base: Float; const Exponent: Integer): Float;
var
  Rest: Cardinal;
begin
  Rest := Abs(Int64(Exponent));
  { Inverting last is more exact, but the power that it inverts could overflow. }
  if (Exponent < 0) and (Rest <= 64) and (Abs(Base) < 1E4) then
    Exit(1 / IntPower(Base, Rest));
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  while Rest > 0 do
  begin
    if Odd(Rest) then
      Result := Result * Base;
    Rest := Rest shr 1;
    if Rest > 0 then
      Base := Sqr(Base);
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else
    Result := Exp(Exponent * Ln(Base));
end;

operator **(Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

operator **(Base, Exponent: Int64): Int64;
begin
  if (Exponent < 0) and (Abs(Base) <> 1) then
    Exit(0);
  Result := 1;
  while Exponent <> 0 do
  begin
    if Odd(Exponent) then
      Result := Result * Base;
    Base := Base * Base;
    Exponent := Exponent div 2;
  end;
end;
