{ Frexp and Ldexp over the whole range, and statistics of values at an address. }
program PartsAndSamples;

{$mode objfpc}{$H+}

uses
  Math;

procedure TakeApart(X: Double);
var
  Mantissa: Float;
  Exponent: Integer;
begin
  Frexp(X, Mantissa, Exponent);
  WriteLn(Mantissa:0:15, ' ', Exponent, ' ', Double(Ldexp(Mantissa, Exponent)) = X);
end;

const
  Doubles: array[0..5] of Double = (2, 4.5, -1, 8, 3, 1000);
  Singles: array[0..3] of Single = (1.5, 2.5, 7, 1000);
  Integers: array[0..3] of Integer = (4, -9, 6, 1000);
  Longs: array[0..2] of Int64 = (5000000000, 7, 1000);
var
  A, B, C, D, E, F: Float;
  P: PDouble;
begin
  TakeApart(0);
  TakeApart(-8);
  TakeApart(7.999999999999999);
  TakeApart(MaxDouble);
  TakeApart(4.9406564584124654E-324);
  TakeApart(3E-310);
  WriteLn(Double(Ldexp(3, -1075)), Double(Ldexp(MaxDouble, -2097)), Double(Ldexp(4.9406564584124654E-324, 2097)));
  P := @Doubles[0];
  WriteLn(Sum(P, 5):0:3, ' ', SumOfSquares(P, 5):0:3, ' ', Mean(P, 5):0:3, ' ', Norm(P, 5):0:6);
  WriteLn(Variance(P, 5):0:6, ' ', PopnVariance(P, 5):0:6, ' ', TotalVariance(P, 5):0:6);
  WriteLn(StdDev(P, 5):0:6, ' ', PopnStdDev(P, 5):0:6, ' ', MinValue(P, 5):0:1, ' ', MaxValue(P, 5):0:1);
  SumsAndSquares(P, 5, A, B);
  MeanAndStdDev(P, 5, C, D);
  WriteLn(A:0:3, ' ', B:0:3, ' ', C:0:3, ' ', D:0:6);
  MomentSkewKurtosis(P, 5, A, B, C, D, E, F);
  WriteLn(A:0:4, ' ', B:0:4, ' ', C:0:4, ' ', D:0:4, ' ', E:0:4, ' ', F:0:4);
  WriteLn(Sum(PSingle(@Singles), 3):0:1, ' ', MaxValue(PSingle(@Singles), 3):0:1);
  WriteLn(MinValue(PInteger(@Integers), 3), ' ', MaxValue(PInteger(@Integers), 3));
  WriteLn(SumInt(PInt64(@Longs), 2), ' ', Mean(PInt64(@Longs), 2):0:1);
  WriteLn(RoundTo(Singles[1], 0):0:1, ' ', SimpleRoundTo(Singles[1], 0):0:1);
end.
