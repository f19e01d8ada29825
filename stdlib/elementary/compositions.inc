{ Powers, roots and logarithms to a base, as programs write them with Exp and Ln. The logarithm keeps 64 bits on the way.
  Unusual operands take the steps as written, and so give the same special values and exceptions. }

function IsModerate(Y: Double): Boolean; inline;
begin
  Result := Abs(ExponentOf(Y)) <= GreatestExponentPower;
end;

function ExpOfLnTimes(X, Y: Double): Double; public name 'pxx_elementary_scaled_power';
begin
  if IsPositiveAndFinite(X) and IsModerate(Y) then
    Exit(PositivePower(X, Y));
  Result := DoubleExp(DoubleLn(X) * Y);
end;

function ExpOfLnOver(X, Y: Double): Double; public name 'pxx_elementary_root';
var
  Quotient: TDd;
begin
  if not (IsPositiveAndFinite(X) and IsModerate(Y)) then
    Exit(DoubleExp(DoubleLn(X) / Y));
  Quotient := LnPair(X) / Dd(Y);
  if Abs(Quotient.Hi) >= ExpLimit then
    Exit(ExtremeExp(Quotient.Hi));
  Result := Rounded(ExpOf(Quotient));
end;

function LnOverLn(X, Y: Double): Double; public name 'pxx_elementary_quotient';
begin
  if IsPositiveAndFinite(X) and IsPositiveAndFinite(Y) and (X <> 1) and (Y <> 1) then
    Exit(Rounded(LnPair(X) / LnPair(Y)));
  Result := DoubleLn(X);
  Result := Result / DoubleLn(Y);
end;
