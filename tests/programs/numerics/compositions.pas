{ Powers, roots and logarithms that are written with Exp and Ln are whole where they should be. }
program Compositions;

uses
  Math;

var
  Two: Double = 2;
  Ten: Double = 10;
  Zero: Double = 0;
  Three: Single = 3;
  X, Whole: Double;
  N, Powers, Roots, Logarithms: Integer;
begin
  Powers := 0;
  Roots := 0;
  Logarithms := 0;
  Whole := 1;
  for N := 1 to 22 do
  begin
    Whole := Whole * Ten;
    Inc(Powers, Ord(Exp(N * Ln(Ten)) = Whole) + Ord(Exp(Ln(Two) * (4 * N)) = LdExp(1, 4 * N)));
    Inc(Roots, Ord(Exp(Ln(Whole) / N) = Ten));
    Inc(Logarithms, Ord(Trunc(Ln(Whole) / Ln(Ten)) = N));
  end;
  WriteLn(Powers, ' ', Roots, ' ', Logarithms, ' ', Exp(30 * Ln(Three)):0:0);

  X := 1000;
  X := Ln(X) / Ln(10);
  WriteLn((X = 3) or (SizeOf(ValReal) = SizeOf(Double)));

  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  WriteLn(IsNan(Exp(2 * Ln(-Two))), ' ', IsNan(Exp(Zero * Ln(Zero))), ' ', Exp(2 * Ln(Zero)) = 0, ' ', Exp(Zero * Ln(Ten)) = 1);
  WriteLn(IsInfinite(Exp(Ln(Ten) / Zero)), ' ', IsInfinite(Ln(Ten) / Ln(Two - 1)), ' ', IsInfinite(Exp(400 * Ln(Ten))));
end.
