{ The functions of Singles. Each gives the Double's result, so that a program whose argument merely happens to be a
  Single, as in Exp(N / 2.0), loses no digits.

  Rounding that to Single is correct, unless it lies exactly halfway between two Singles. The exact mode then moves it
  one place towards the true value. }

function IsSingleTie(X: Double): Boolean;
var
  Dropped: LongInt;
begin
  Dropped := 29;
  if ExponentOf(X) < -126 then
    Dropped := -97 - ExponentOf(X);
  Result := (Dropped <= 53) and (ExponentOf(X) < 128) and ((BitsOf(X) or LeastNormalBits) shl (64 - Dropped) = SignBit);
end;

{ Only the size of Truth counts. }
procedure Untie(var X: Double; const Truth: TWide);
begin
  X := DoubleOf(BitsOf(X) + QWord(Ord(IsSmaller(Wide(X), Cleaned(Truth))) - Ord(IsSmaller(Cleaned(Truth), Wide(X)))));
end;

function SingleSin(X: Single): Double; public name 'pxx_elementary_sin_single';
begin
  Result := DoubleSin(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideSine(X, 0));
end;

function SingleCos(X: Single): Double; public name 'pxx_elementary_cos_single';
begin
  Result := DoubleCos(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideSine(X, 1));
end;

procedure SingleSinCos(X: Single; out Sine, Cosine: Single); public name 'pxx_elementary_sincos_single';
begin
  Sine := SingleSin(X);
  Cosine := SingleCos(X);
end;

function SingleTan(X: Single): Double; public name 'pxx_elementary_tan_single';
begin
  Result := DoubleTan(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideTan(X));
end;

function SingleArcSin(X: Single): Double; public name 'pxx_elementary_arcsin_single';
begin
  Result := DoubleArcSin(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArcSin(X));
end;

function SingleArcCos(X: Single): Double; public name 'pxx_elementary_arccos_single';
begin
  Result := DoubleArcCos(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArcCos(X));
end;

function SingleArcTan(X: Single): Double; public name 'pxx_elementary_arctan_single';
begin
  Result := DoubleArcTan(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArcTan2(X, 1));
end;

function SingleArcTan2(Y, X: Single): Double; public name 'pxx_elementary_arctan2_single';
begin
  Result := DoubleArcTan2(Y, X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArcTan2(Y, X));
end;

function SingleExp(X: Single): Double; public name 'pxx_elementary_exp_single';
begin
  Result := DoubleExp(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideExp(Wide(X)));
end;

function SingleLn(X: Single): Double; public name 'pxx_elementary_ln_single';
begin
  Result := DoubleLn(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideLn(Wide(X)));
end;

function SingleLnXP1(X: Single): Double; public name 'pxx_elementary_lnxp1_single';
begin
  Result := DoubleLnXP1(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideLnXP1(X));
end;

function SingleLog2(X: Single): Double; public name 'pxx_elementary_log2_single';
begin
  Result := DoubleLog2(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideLogN(2, X));
end;

function SingleLog10(X: Single): Double; public name 'pxx_elementary_log10_single';
begin
  Result := DoubleLog10(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideLogN(10, X));
end;

function SinglePower(X, Y: Single): Double; public name 'pxx_elementary_power_single';
begin
  Result := DoublePower(X, Y);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WidePower(X, Y));
end;

function SingleHypot(X, Y: Single): Double; public name 'pxx_elementary_hypot_single';
begin
  Result := DoubleHypot(X, Y);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideHypot(X, Y));
end;

function SingleSinH(X: Single): Double; public name 'pxx_elementary_sinh_single';
begin
  Result := DoubleSinH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideSinH(X));
end;

function SingleCosH(X: Single): Double; public name 'pxx_elementary_cosh_single';
begin
  Result := DoubleCosH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideCosH(X));
end;

function SingleTanH(X: Single): Double; public name 'pxx_elementary_tanh_single';
begin
  Result := DoubleTanH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideTanH(X));
end;

function SingleArSinH(X: Single): Double; public name 'pxx_elementary_arsinh_single';
begin
  Result := DoubleArSinH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArSinH(X));
end;

function SingleArCosH(X: Single): Double; public name 'pxx_elementary_arcosh_single';
begin
  Result := DoubleArCosH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArCosH(X));
end;

function SingleArTanH(X: Single): Double; public name 'pxx_elementary_artanh_single';
begin
  Result := DoubleArTanH(X);
  if Exact and IsSingleTie(Result) then
    Untie(Result, WideArTanH(X));
end;
