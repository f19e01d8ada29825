{ Elementary functions on the x87 unit. }

function X87Sin(X: Extended): Extended; intrinsic 'x87_sin';
function X87Cos(X: Extended): Extended; intrinsic 'x87_cos';
function X87Atan2(Y, X: Extended): Extended; intrinsic 'x87_atan2';
function X87Log2(Factor, X: Extended): Extended; intrinsic 'x87_log2';
function X87Exp2Minus1(X: Extended): Extended; intrinsic 'x87_exp2_minus1';
function X87Scale(X, Power: Extended): Extended; intrinsic 'x87_scale';
function X87Round(X: Extended): Extended; intrinsic 'x87_round';

function IsFinite(X: Extended): Boolean; inline;
begin
  Result := TExtended80Rec(X)._Exp and $7FFF <> $7FFF;
end;

{ The sine of Angle, which is not negative, plus so many quarter turns. }
function TurnedSine(Angle: Extended; Quarters: LongInt): Extended;
begin
  if not IsFinite(Angle) then
    Exit(X87Sin(Angle));
  Inc(Quarters, ReduceAngle(Angle));
  if Odd(Quarters) then
    Result := X87Cos(Angle)
  else
    Result := X87Sin(Angle);
  if Quarters and 2 <> 0 then
    Result := -Result;
end;

function Sin(X: ValReal): ValReal;
begin
  Result := TurnedSine(Abs(X), 2 * (TExtended80Rec(X)._Exp shr 15));
end;

function Cos(X: ValReal): ValReal;
begin
  Result := TurnedSine(Abs(X), 1);
end;

function ArcTan(X: ValReal): ValReal;
begin
  Result := X87Atan2(X, 1);
end;

function Ln(X: ValReal): ValReal;
begin
  Result := X87Log2(0.6931471805599453094172321, X);
end;

function Exp(X: ValReal): ValReal;
const
  Log2E = 1.4426950408889634073599247;
  { Two pieces of ln 2. The first is short enough that its product with Power is exact. }
  Ln2High = 0.69314718036912381649017333984375;
  Ln2Low = 1.9082149292705878161442656807550013E-10;
var
  Power: Extended;
begin
  if not IsFinite(X) or (Abs(X) > 20000) then
    Exit(X87Scale(1, X));
  Power := X87Round(X * Log2E);
  Result := X87Scale(X87Exp2Minus1((X - Power * Ln2High - Power * Ln2Low) * Log2E) + 1, Power);
end;
