{ The functions of Extendeds, on the x87 unit. The processor decides their last bits. }

function X87Sin(X: Extended): Extended; intrinsic 'x87_sin';
function X87Cos(X: Extended): Extended; intrinsic 'x87_cos';
function X87Atan2(Y, X: Extended): Extended; intrinsic 'x87_atan2';
function X87Log2(Factor, X: Extended): Extended; intrinsic 'x87_log2';
function X87Exp2Minus1(X: Extended): Extended; intrinsic 'x87_exp2_minus1';
function X87Scale(X, Power: Extended): Extended; intrinsic 'x87_scale';
function X87Round(X: Extended): Extended; intrinsic 'x87_round';

{$I ../shared/integer_power.inc}

function IsFinite(X: Extended): Boolean; inline;
begin
  Result := TExtended80Rec(X)._Exp and $7FFF <> $7FFF;
end;

function WithSignOf(X, Value: Extended): Extended;
begin
  Result := Value;
  if TExtended80Rec(X).Sign then
    Result := -Value;
end;

{ Brings a finite Angle that is not negative within an eighth of a turn of zero. Returns the quarter turns taken off. }
function ReduceExtended(var Angle: Extended): LongInt;
const
  { Three parts of pi/2. The first two are short enough that their products with the quotient are exact. }
  First = 1.570796326734125614166259765625;
  Second = 6.077100506303965976595549136618501506745815277099609375E-11;
  Third = 2.0222662487959507323996846200947577E-21;
  PartsLimit = 100000;
var
  Turns: array[0..7] of DWord;
  IsShort: Boolean;
  Digit: DWord;
begin
  if Angle <= Pi / 4 then
    Exit(0);
  if Angle <= PartsLimit then
  begin
    Result := Trunc(Double(Angle * (2 / Pi) + 0.5));
    Angle := Angle - Result * Extended(First) - Result * Extended(Second) - Result * Extended(Third);
    Exit;
  end;
  CountTurns(TExtended80Rec(Angle).Frac, TExtended80Rec(Angle)._Exp - 16383 - 63, ExtendedTurnsPerRadian, Turns);
  Result := TakeSteps(Turns, 2, IsShort);
  Angle := 0;
  for Digit in Turns do
    Angle := (Angle + Digit) / 4294967296.0;
  Angle := Angle * (2 * Pi) * (1 - 2 * Ord(IsShort));
end;

function ExtendedSine(Angle: Extended; Quarters: LongInt): Extended;
begin
  if not IsFinite(Angle) then
    Exit(X87Sin(Angle));
  Inc(Quarters, ReduceExtended(Angle));
  if Odd(Quarters) then
    Result := X87Cos(Angle)
  else
    Result := X87Sin(Angle);
  if Quarters and 2 <> 0 then
    Result := -Result;
end;

function ExtendedExp(X: Extended): Extended; public name 'pxx_elementary_exp_extended';
const
  Log2E = 1.4426950408889634073599247;
  { Two parts of ln 2. The first is short enough that its product with Power is exact. }
  First = 0.69314718036912381649017333984375;
  Second = 1.9082149292705878161442656807550013E-10;
var
  Power: Extended;
begin
  if not IsFinite(X) or (Abs(X) > 20000) then
    Exit(X87Scale(1, X));
  Power := X87Round(X * Log2E);
  Result := X87Scale(X87Exp2Minus1((X - Power * First - Power * Second) * Log2E) + 1, Power);
end;

function ExtendedSin(X: Extended): Extended; public name 'pxx_elementary_sin_extended';
begin
  Result := WithSignOf(X, ExtendedSine(Abs(X), 0));
end;

function ExtendedCos(X: Extended): Extended; public name 'pxx_elementary_cos_extended';
begin
  Result := ExtendedSine(Abs(X), 1);
end;

procedure ExtendedSinCos(X: Extended; out Sine, Cosine: Extended); public name 'pxx_elementary_sincos_extended';
begin
  Sine := ExtendedSin(X);
  Cosine := ExtendedCos(X);
end;

function ExtendedTan(X: Extended): Extended; public name 'pxx_elementary_tan_extended';
begin
  Result := ExtendedSin(X) / ExtendedCos(X);
end;

function ExtendedArcTan(X: Extended): Extended; public name 'pxx_elementary_arctan_extended';
begin
  Result := X87Atan2(X, 1);
end;

function ExtendedArcTan2(Y, X: Extended): Extended; public name 'pxx_elementary_arctan2_extended';
begin
  Result := X87Atan2(Y, X);
end;

function ExtendedArcSin(X: Extended): Extended; public name 'pxx_elementary_arcsin_extended';
begin
  Result := X87Atan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ExtendedArcCos(X: Extended): Extended; public name 'pxx_elementary_arccos_extended';
begin
  Result := X87Atan2(Sqrt((1 - X) * (1 + X)), X);
end;

function ExtendedLn(X: Extended): Extended; public name 'pxx_elementary_ln_extended';
begin
  Result := X87Log2(0.6931471805599453094172321, X);
end;

function ExtendedLog2(X: Extended): Extended; public name 'pxx_elementary_log2_extended';
begin
  Result := X87Log2(1, X);
end;

function ExtendedLog10(X: Extended): Extended; public name 'pxx_elementary_log10_extended';
begin
  Result := X87Log2(0.3010299956639811952137389, X);
  if IsFinite(Result) and (Abs(Result - X87Round(Result)) < 1E-12) and (IntPower(10, Trunc(X87Round(Result))) = X) then
    Result := X87Round(Result);
end;

{ The error of rounding 1 + X cancels between the logarithm and the difference. }
function ExtendedLnXP1(X: Extended): Extended; public name 'pxx_elementary_lnxp1_extended';
begin
  Result := 1 + X;
  if not IsFinite(X) or (Abs(X) >= 1) then
    Exit(ExtendedLn(Result));
  if Result = 1 then
    Exit(X);
  Result := ExtendedLn(Result) * X / (Result - 1);
end;

{ Likewise that of rounding Exp(X). }
function ExtendedExpMinus1(X: Extended): Extended;
begin
  Result := ExtendedExp(X);
  if not IsFinite(X) or (Abs(X) >= 1) then
    Exit(Result - 1);
  if Result = 1 then
    Exit(X);
  Result := (Result - 1) * X / ExtendedLn(Result);
end;

function ExtendedPower(Base, Exponent: Extended): Extended; public name 'pxx_elementary_power_extended';
begin
  if IsFinite(Exponent) and (Abs(Exponent) <= MaxLongInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else
    Result := ExtendedExp(Exponent * ExtendedLn(Base));
end;

function ExtendedHypot(X, Y: Extended): Extended; public name 'pxx_elementary_hypot_extended';
begin
  Result := Abs(X);
  if not IsFinite(X) or not IsFinite(Y) then
    Exit(DoubleHypot(X, Y));
  if Abs(Y) > Result then
    Result := Abs(Y);
  if (Result > 1E-2000) and (Result < 1E2000) then
    Result := Sqrt(X * X + Y * Y)
  else if Result > 0 then
    Result := Result * Sqrt(Sqr(X / Result) + Sqr(Y / Result));
end;

function ExtendedCosH(X: Extended): Extended; public name 'pxx_elementary_cosh_extended';
begin
  Result := ExtendedExp(Abs(X));
  Result := (Result + 1 / Result) / 2;
end;

function ExtendedSinH(X: Extended): Extended; public name 'pxx_elementary_sinh_extended';
begin
  Result := (ExtendedExpMinus1(X) - ExtendedExpMinus1(-X)) / 2;
end;

function ExtendedTanH(X: Extended): Extended; public name 'pxx_elementary_tanh_extended';
begin
  if Abs(X) > 40 then
    Exit(WithSignOf(X, 1));
  Result := ExtendedExpMinus1(2 * X);
  Result := Result / (Result + 2);
end;

function ExtendedArSinH(X: Extended): Extended; public name 'pxx_elementary_arsinh_extended';
begin
  if not IsFinite(X) then
    Exit(X);
  Result := WithSignOf(X, ExtendedLnXP1(Abs(X) + Abs(X) * (Abs(X) / (1 + ExtendedHypot(1, X)))));
end;

function ExtendedArCosH(X: Extended): Extended; public name 'pxx_elementary_arcosh_extended';
begin
  Result := ExtendedLnXP1(X - 1 + Sqrt(X - 1) * Sqrt(X + 1));
end;

function ExtendedArTanH(X: Extended): Extended; public name 'pxx_elementary_artanh_extended';
begin
  Result := (ExtendedLnXP1(X) - ExtendedLnXP1(-X)) / 2;
end;
