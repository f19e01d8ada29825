{ The elementary functions, to the digits of a Double. }
const
  Points: array[0..5] of Double = (0.001, 0.5, 1, 2.5, 10, 700);
var
  X: Double;
begin
  for X in Points do
    WriteLn(Double(Sin(-X)):19, Double(Cos(X)):19, Double(ArcTan(X)):19, Double(Exp(X)):19, Double(Exp(-X)):19,
      Double(Ln(X)):19);
  X := -2.75;
  WriteLn(Int(X):0:2, ' ', Frac(X):0:2, ' ', Trunc(X), ' ', Round(X + 0.25));
end.
