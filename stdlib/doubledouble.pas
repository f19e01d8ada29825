{ Numbers of about 106 bits, each the sum of two Doubles.

  The error bounds are relative, and hold while floats round to the nearest, nothing overflows, and no low part is
  subnormal. A product overflows once a factor is beyond 2^996. }
unit DoubleDouble;

{$mode objfpc}

interface

type
  { Hi is the Double nearest to Hi + Lo. }
  TDd = record
    Hi, Lo: Double;
  end;

function Dd(Hi: Double; Lo: Double = 0): TDd; inline;

{ The exact sum. }
function TwoSum(A, B: Double): TDd; inline;
{ The exact sum in half the time, given that A is zero or no smaller than B. }
function FastTwoSum(A, B: Double): TDd; inline;
{ The exact product. }
function TwoProduct(A, B: Double): TDd; inline;

function DdNeg(const A: TDd): TDd; inline;
{ Within 2^-104. }
function DdAdd(const A, B: TDd): TDd; inline;
function DdAdd(const A: TDd; B: Double): TDd; inline;
function DdSub(const A, B: TDd): TDd; inline;
{ Within 2^-103. }
function DdMul(const A, B: TDd): TDd; inline;
function DdMul(const A: TDd; B: Double): TDd; inline;
{ Within 2^-102. }
function DdDiv(const A, B: TDd): TDd;
function DdSqrt(const A: TDd): TDd;

operator -(const A: TDd): TDd; inline;
operator +(const A, B: TDd): TDd; inline;
operator +(const A: TDd; B: Double): TDd; inline;
operator -(const A, B: TDd): TDd; inline;
operator -(const A: TDd; B: Double): TDd; inline;
operator *(const A, B: TDd): TDd; inline;
operator *(const A: TDd; B: Double): TDd; inline;
operator /(const A, B: TDd): TDd; inline;

implementation

function Dd(Hi, Lo: Double): TDd;
begin
  Result.Hi := Hi;
  Result.Lo := Lo;
end;

function TwoSum(A, B: Double): TDd;
var
  OfB: Double;
begin
  Result.Hi := A + B;
  OfB := Result.Hi - A;
  Result.Lo := (A - (Result.Hi - OfB)) + (B - OfB);
end;

function FastTwoSum(A, B: Double): TDd;
begin
  Result.Hi := A + B;
  Result.Lo := B - (Result.Hi - A);
end;

{ Two parts of 26 bits, whose products are exact. }
function Halves(A: Double): TDd; inline;
const
  Splitter = Double(1 shl 27 + 1);
var
  Scaled: Double;
begin
  Scaled := A * Splitter;
  Result.Hi := Scaled - (Scaled - A);
  Result.Lo := A - Result.Hi;
end;

function TwoProduct(A, B: Double): TDd;
var
  Left, Right: TDd;
begin
  Left := Halves(A);
  Right := Halves(B);
  Result.Hi := A * B;
  Result.Lo := Left.Hi * Right.Hi - Result.Hi + Left.Hi * Right.Lo + Left.Lo * Right.Hi + Left.Lo * Right.Lo;
end;

function DdNeg(const A: TDd): TDd;
begin
  Result := Dd(-A.Hi, -A.Lo);
end;

function DdAdd(const A, B: TDd): TDd;
var
  Upper, Lower: TDd;
begin
  Upper := TwoSum(A.Hi, B.Hi);
  Lower := TwoSum(A.Lo, B.Lo);
  Upper := FastTwoSum(Upper.Hi, Upper.Lo + Lower.Hi);
  Result := FastTwoSum(Upper.Hi, Upper.Lo + Lower.Lo);
end;

function DdAdd(const A: TDd; B: Double): TDd;
var
  Upper: TDd;
begin
  Upper := TwoSum(A.Hi, B);
  Result := FastTwoSum(Upper.Hi, Upper.Lo + A.Lo);
end;

function DdSub(const A, B: TDd): TDd;
begin
  Result := DdAdd(A, DdNeg(B));
end;

function DdMul(const A, B: TDd): TDd;
var
  Upper: TDd;
begin
  Upper := TwoProduct(A.Hi, B.Hi);
  Result := FastTwoSum(Upper.Hi, Upper.Lo + (A.Hi * B.Lo + A.Lo * B.Hi));
end;

function DdMul(const A: TDd; B: Double): TDd;
var
  Upper: TDd;
begin
  Upper := TwoProduct(A.Hi, B);
  Result := FastTwoSum(Upper.Hi, Upper.Lo + A.Lo * B);
end;

function DdDiv(const A, B: TDd): TDd;
var
  Quotient: Double;
  Reached: TDd;
begin
  Quotient := A.Hi / B.Hi;
  Reached := TwoProduct(Quotient, B.Hi);
  Result := FastTwoSum(Quotient, (A.Hi - Reached.Hi - Reached.Lo + A.Lo - Quotient * B.Lo) / B.Hi);
end;

function DdSqrt(const A: TDd): TDd;
var
  Root: Double;
  Reached: TDd;
begin
  Root := Sqrt(A.Hi);
  if Root = 0 then
    Exit(Dd(Root));
  Reached := TwoProduct(Root, Root);
  Result := FastTwoSum(Root, (A.Hi - Reached.Hi - Reached.Lo + A.Lo) / (Root + Root));
end;

operator -(const A: TDd): TDd;
begin
  Result := DdNeg(A);
end;

operator +(const A, B: TDd): TDd;
begin
  Result := DdAdd(A, B);
end;

operator +(const A: TDd; B: Double): TDd;
begin
  Result := DdAdd(A, B);
end;

operator -(const A, B: TDd): TDd;
begin
  Result := DdSub(A, B);
end;

operator -(const A: TDd; B: Double): TDd;
begin
  Result := DdAdd(A, -B);
end;

operator *(const A, B: TDd): TDd;
begin
  Result := DdMul(A, B);
end;

operator *(const A: TDd; B: Double): TDd;
begin
  Result := DdMul(A, B);
end;

operator /(const A, B: TDd): TDd;
begin
  Result := DdDiv(A, B);
end;

end.
