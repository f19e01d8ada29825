{ The functions in 256 bits, by Taylor series, for arguments that the kernels have found in range.

  A series costs a few of the last bits, and cancellation at most 27, as tiny arguments never come here. So each result
  is good to 220 bits. Those that can be exactly halfway, of Power and Hypot, are good to 235. }

{ First + First Factor / 1 + ..., where each term is divided by the next Stride numbers after Start. }
function FactorialSeries(const First, Factor: TWide; Start, Stride: DWord): TWide;
var
  Term: TWide;
  Divisor: DWord;
begin
  Result := First;
  Term := First;
  repeat
    Divisor := Start + 1;
    if Stride = 2 then
      Divisor := Divisor * (Start + 2);
    Inc(Start, Stride);
    Term := Term * Factor div Divisor;
    Result := Result + Term;
  until (Term.Exponent < Result.Exponent - WideBits) or (FirstBits(Term) = 0);
end;

{ X + X Factor / 3 + X Factor^2 / 5 + ... }
function OddSeries(const X, Factor: TWide): TWide;
var
  Term: TWide;
  Divisor: DWord;
begin
  Result := X;
  Term := X;
  Divisor := 1;
  repeat
    Inc(Divisor, 2);
    Term := Term * Factor;
    Result := Result + Term div Divisor;
  until (Term.Exponent < Result.Exponent - WideBits) or (FirstBits(Term) = 0);
end;

{ The sine of X plus so many quarter turns. }
function WideSine(X: Double; Quarters: LongInt): TWide;
var
  Turns: array[0..11] of DWord;
  IsShort: Boolean;
  Angle: TWide;
begin
  { The sine is odd, and the cosine even. }
  if IsNegative(X) then
    Quarters := 2 - Quarters;
  CountTurns(X, Turns);
  Inc(Quarters, TakeSteps(Turns, 2, IsShort));
  Angle := Normalised(IsShort, 1, Turns) * WidePi;
  if Odd(Quarters) then
    Result := FactorialSeries(Wide(1), -(Angle * Angle), 0, 2)
  else
    Result := FactorialSeries(Angle, -(Angle * Angle), 1, 2);
  if Quarters and 2 <> 0 then
    Result := -Result;
end;

function WideTan(X: Double): TWide;
begin
  Result := WideSine(X, 0) / WideSine(X, 1);
end;

function WideAngle(const Y: TWide; X: TWide): TWide;
const
  Halvings = 3;
var
  IsObtuse: Boolean;
  Step: LongInt;
  Slope: TWide;
begin
  IsObtuse := X.Negative;
  X.Negative := False;
  for Step := 1 to Halvings do
    X := X + Root(X * X + Y * Y);
  Slope := Y / X;
  Slope.Negative := False;
  Result := Shifted(OddSeries(Slope, -(Slope * Slope)), Halvings);
  { A slope can be halfway between two subnormals. Its angle is less, though not within these bits. }
  if Slope.Exponent < -100 then
    Result := Result - Shifted(Result, -200);
  if IsObtuse then
    Result := WidePi - Result;
  Result.Negative := Y.Negative;
end;

function WideArcTan2(Y, X: Double): TWide;
begin
  Result := WideAngle(Wide(Y), Wide(X));
end;

function WideArcSin(X: Double): TWide;
begin
  Result := WideAngle(Wide(X), Root(Wide(1) - Wide(X) * Wide(X)));
end;

function WideArcCos(X: Double): TWide;
begin
  Result := WideAngle(Root(Wide(1) - Wide(X) * Wide(X)), Wide(X));
end;

function WideExp(const X: TWide): TWide;
var
  Power: LongInt;
begin
  Power := 0;
  if X.Exponent >= -1 then
    Power := Round(Scaled(FractionOf(X), X.Exponent) * OverLn2.Hi) * (1 - 2 * Ord(X.Negative));
  Result := Shifted(FactorialSeries(Wide(1), X - Wide(Power) * WideLn2, 0, 1), Power);
end;

{ Ln(M) is 2 ArTanH((M - 1) / (M + 1)). }
function WideLn(const X: TWide): TWide;
var
  Power: LongInt;
  Ratio: TWide;
begin
  Power := X.Exponent - Ord(FractionOf(X) < 0.703125);
  Ratio := (Shifted(X, -Power) - Wide(1)) / (Shifted(X, -Power) + Wide(1));
  Result := Shifted(OddSeries(Ratio, Ratio * Ratio), 1) + Wide(Power) * WideLn2;
end;

function WideLnXP1(X: Double): TWide;
begin
  Result := WideLn(Wide(1) + Wide(X));
end;

function WideLogN(Base, X: Double): TWide;
begin
  Result := WideLn(Wide(X)) / WideLn(Wide(Base));
end;

{ Of the absolute value of X. }
function WidePower(X, Y: Double): TWide;
begin
  Result := WideExp(WideLn(Wide(Abs(X))) * Wide(Y));
end;

function WideHypot(X, Y: Double): TWide;
begin
  Result := Root(Wide(X) * Wide(X) + Wide(Y) * Wide(Y));
end;

function WideSinH(X: Double): TWide;
begin
  Result := Shifted(WideExp(Wide(X)) - WideExp(Wide(-X)), -1);
end;

function WideCosH(X: Double): TWide;
begin
  Result := Shifted(WideExp(Wide(X)) + WideExp(Wide(-X)), -1);
end;

function WideTanH(X: Double): TWide;
begin
  Result := WideExp(Wide(X + X));
  Result := (Result - Wide(1)) / (Result + Wide(1));
end;

function WideArSinH(X: Double): TWide;
begin
  Result := WideLn(Wide(Abs(X)) + WideHypot(X, 1));
  Result.Negative := IsNegative(X);
end;

function WideArCosH(X: Double): TWide;
begin
  Result := WideLn(Wide(X) + Root(Wide(X) * Wide(X) - Wide(1)));
end;

function WideArTanH(X: Double): TWide;
begin
  Result := Shifted(WideLnXP1(X) - WideLnXP1(-X), -1);
end;
