{ Power and Hypot. }

const
  { With a smaller exponent every power of a finite number rounds to 1. With a larger one, only that of 1 is in range. }
  LeastExponentPower = -70;
  GreatestExponentPower = 62;

{ Exp(Y Ln(X)). The logarithm's relative error of 2^-64 grows by its product with Y, which is at most 2^9.5. The product
  is exact in its upper part, and within 2^-76 of itself in the rest. }
function PositivePower(X, Y: Double): Double;
var
  Logarithm, Product: TDd;
  Upper: Double;
  Number: TScaled;
begin
  Logarithm := PreciseLn(ReducedLogarithm(X));
  Upper := Leading(Rounded(Logarithm));
  Product.Hi := Leading(Y) * Upper;
  Product.Lo := (Y - Leading(Y)) * Upper + Y * (Logarithm.Hi - Upper + Logarithm.Lo);
  if Abs(Product.Hi) >= ExpLimit then
    Exit(ExtremeExp(Product.Hi));
  Number := ExpOf(Product);
  if Exact and IsInDoubt(Number, Abs(Y) * LnError(Upper) + (1 + Abs(Product.Hi)) * PowerOfTwo(ExpErrorPower)) then
    Exit(Nearest(WidePower(X, Y)));
  Result := Rounded(Number);
end;

{ Y is neither zero nor a NaN, and X is neither negative nor a NaN. }
function UnsignedPower(X, Y: Double): Double;
begin
  if X = 1 then
    Exit(1);
  if (X <> 0) and not IsInfinite(X) then
    if ExponentOf(Y) < LeastExponentPower then
      Exit(1)
    else if ExponentOf(Y) <= GreatestExponentPower then
      Exit(PositivePower(X, Y));
  if (X > 1) <> (Y > 0) then
    Exit(0);
  if IsInfinite(X) or IsInfinite(Y) then
    Exit(DoubleOf(InfinityBits));
  if X = 0 then
    Exit(Pole(1));
  Result := Overflow(1);
end;

{ The cases of IEEE 754's pow. }
function UnusualPower(X, Y: Double): Double;
var
  IsHuge, IsWhole: Boolean;
begin
  if (Magnitude(Y) = 0) or (BitsOf(X) = BitsOf(1)) then
    Exit(1);
  if IsNan(X) then
    Exit(X);
  if IsNan(Y) then
    Exit(Y);
  IsHuge := ExponentOf(Y) > 52;
  IsWhole := IsHuge or (Double(Trunc(Y)) = Y);
  if (X < 0) and not IsInfinite(X) and not IsWhole then
    Exit(Invalid);
  Result := UnsignedPower(Abs(X), Y);
  if IsWhole and not IsHuge and Odd(Trunc(Y)) then
    Result := Signed(Result, X);
end;

function DoublePower(X, Y: Double): Double; public name 'pxx_elementary_power';
begin
  if IsPositiveAndFinite(X) and (ExponentOf(Y) >= LeastExponentPower) and (ExponentOf(Y) <= GreatestExponentPower) then
    Exit(PositivePower(X, Y));
  Result := UnusualPower(X, Y);
end;

{ The operator of Variants is here, so that System refers to nothing in this unit. }
function VariantPower(const A, B: Variant): Variant; public name 'pxx_elementary_variant_power';
begin
  PxxRealPower := @DoublePower;
  Result := PxxVariantOperate(A, B, opPower);
end;

function DoubleHypot(X, Y: Double): Double; public name 'pxx_elementary_hypot';
const
  { A leg that is shorter by more powers of two adds under 2^-60 of the longer. }
  WidestGap = 30;
var
  Longer, Shorter: Double;
  Number: TScaled;
begin
  if Magnitude(X) < Magnitude(Y) then
    Exit(DoubleHypot(Y, X));
  if IsInfinite(Y) then
    Exit(Abs(Y));
  Number.Power := ExponentOf(X);
  if (Magnitude(X) >= InfinityBits) or (Y = 0) or (Number.Power - ExponentOf(Y) > WidestGap) then
    Exit(Abs(X));
  Longer := Scaled(X, -Number.Power);
  Shorter := Scaled(Y, -Number.Power);
  Number.Value := DdSqrt(TwoProduct(Longer, Longer) + TwoProduct(Shorter, Shorter));
  if Exact and IsInDoubt(Number, PowerOfTwo(-100)) then
    Exit(Nearest(WideHypot(X, Y)));
  Result := Rounded(Number);
end;
