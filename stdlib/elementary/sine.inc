{ Sin, Cos and Tan.

  An angle is K steps of a 256th of a turn, plus R. With S and C the sine and cosine of the K steps, its sine is
  S + C R + Curve, where Curve is S (cos R - 1) + C (sin R - R), at most 2^-12.6 of the result. The upper parts of S
  and C are on the grid 2^-24 and that of R on 2^-28, so the upper part of S + C R is exact. A cosine is the sine of 64
  steps more, and nothing branches on the quadrant. }

const
  QuarterSteps = 64;
  { Below 2^20 there are under 2^26 steps, whose products with the first two parts of a step are exact. }
  ModerateBelow = 20;
  { A smaller result needs R to more bits than the three parts of a step give. }
  NearZero = 1 / 4096;

type
  TAngle = record
    Steps: LongInt;
    { Not normalised: Hi is on the grid 2^-28. }
    Rest: TDd;
  end;

function OnAngleGrid(X: Double): Double; inline;
const
  Grid = Double(3 shl 23);
begin
  Result := X + Grid - Grid;
end;

{ Only the last product and the last difference round, by 2^-81 together. }
function ReducedModerately(X: Double): TAngle; inline;
var
  Count, Second: Double;
begin
  Count := X * StepsPerRadian + Shifter;
  Result.Steps := LongInt(BitsOf(Count));
  Count := Count - Shifter;
  X := X - Count * AngleStep[0];
  Second := Count * AngleStep[1];
  Result.Rest.Hi := OnAngleGrid(X - Second);
  Result.Rest.Lo := X - Result.Rest.Hi - Second - Count * AngleStep[2];
end;

{ (sin R - R) / R^3 }
function SineCurve(Square: Double): Double; inline;
begin
  Result := SineTerms[0] + Square * (SineTerms[1] + Square * SineTerms[2]);
end;

{ Not normalised: Lo is Curve, give or take 2^-24. }
function SineOf(Steps: LongInt; const Rest: TDd): TDd; inline;
var
  S, C: TDd;
  R, Square, Curve: Double;
begin
  S := Sines[Steps and 255];
  C := Sines[(Steps + QuarterSteps) and 255];
  R := Rounded(Rest);
  Square := R * R;
  Curve := Square * (Rounded(S) * (CosineTerms[0] + Square * (CosineTerms[1] + Square * CosineTerms[2]))
    + Rounded(C) * R * SineCurve(Square));
  Result.Hi := S.Hi + C.Hi * Rest.Hi;
  Result.Lo := S.Lo + C.Lo * Rest.Hi + Rounded(C) * Rest.Lo + Curve;
end;

{ Curve takes 10 roundings, and its two terms can cancel by a factor of 1.4. All else is within 2^-65 of the result. }
function SineError(const Sine: TDd): Double; inline;
begin
  Result := Abs(Sine.Lo) * PowerOfTwo(-49) + Abs(Sine.Hi) * PowerOfTwo(-65);
end;

{ For any finite X. R is good to 2^-139 of a turn, and no Double comes nearer than 2^-64 of a turn to a quarter. }
function CarefulSine(X: Double; Steps: LongInt): TDd;
var
  Turns: array[0..5] of DWord;
  IsShort: Boolean;
  Rest: TDd;
  I: LongInt;
begin
  Rest := Dd(X);
  if ExponentOf(X) >= -7 then
  begin
    CountTurns(X, Turns);
    I := TakeSteps(Turns, 8, IsShort);
    if IsNegative(X) then
      I := -I;
    Inc(Steps, I);
    Rest := Dd(0);
    for I := 0 to High(Turns) do
      Rest := Rest + Turns[I] * PowerOfTwo(32 * (I - Length(Turns)) + 2);
    Rest := Rest * HalfPi;
    if IsShort <> IsNegative(X) then
      Rest := -Rest;
  end;
  if Steps and (2 * QuarterSteps - 1) <> 0 then
    Exit(SineOf(Steps, Dd(OnAngleGrid(Rest.Hi), Rest.Hi - OnAngleGrid(Rest.Hi) + Rest.Lo)));
  Result := Dd(Rest.Hi, Rest.Lo + Rest.Hi * Sqr(Rest.Hi) * SineCurve(Sqr(Rest.Hi)));
  if Steps and (2 * QuarterSteps) <> 0 then
    Result := -Result;
end;

function SinePair(X: Double; Steps: LongInt): TDd; inline;
var
  Angle: TAngle;
begin
  if ExponentOf(X) < ModerateBelow then
  begin
    Angle := ReducedModerately(X);
    Result := SineOf(Angle.Steps + Steps, Angle.Rest);
    if Abs(Result.Hi) >= NearZero then
      Exit;
  end;
  Result := CarefulSine(X, Steps);
end;

function TurnedSine(X: Double; Steps: LongInt): Double; inline;
var
  Sine: TDd;
begin
  Sine := SinePair(X, Steps);
  Result := Rounded(Sine);
  if Exact and IsInDoubt(Sine, SineError(Sine)) then
    Result := Nearest(WideSine(X, Steps div QuarterSteps));
end;

function DoubleSin(X: Double): Double; public name 'pxx_elementary_sin';
begin
  if ExponentOf(X) < LinearBelow then
    Exit(X);
  if Magnitude(X) >= InfinityBits then
    Exit(Undefined(X));
  Result := TurnedSine(X, 0);
end;

function DoubleCos(X: Double): Double; public name 'pxx_elementary_cos';
begin
  if Magnitude(X) >= InfinityBits then
    Exit(Undefined(X));
  Result := TurnedSine(X, QuarterSteps);
end;

procedure DoubleSinCos(X: Double; out Sine, Cosine: Double); public name 'pxx_elementary_sincos';
begin
  Sine := DoubleSin(X);
  Cosine := DoubleCos(X);
end;

function DoubleTan(X: Double): Double; public name 'pxx_elementary_tan';
var
  Sine, Cosine, Ratio: TDd;
begin
  if ExponentOf(X) < LinearBelow then
    Exit(X);
  if Magnitude(X) >= InfinityBits then
    Exit(Undefined(X));
  Sine := SinePair(X, 0);
  Cosine := SinePair(X, QuarterSteps);
  Ratio := FastTwoSum(Sine.Hi, Sine.Lo) / FastTwoSum(Cosine.Hi, Cosine.Lo);
  Result := Ratio.Hi;
  if Exact and IsInDoubt(Ratio, (SineError(Sine) + Abs(Ratio.Hi) * SineError(Cosine)) / Cosine.Hi) then
    Result := Nearest(WideTan(X));
end;
