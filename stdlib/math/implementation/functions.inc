{ Angles, and the functions that follow from the elementary ones. }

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

{$I ../../shared/integer_power.inc}

function LogN(Base, X: Float): Float;
begin
  Result := Ln(X) / Ln(Base);
  if (Abs(Result) < 20000) and (Abs(Result - Round(Result)) < 1E-12) and (IntPower(Base, Round(Result)) = X) then
    Result := Round(Result);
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
