{ only: x86_64 i386 because no other CPU traps }
{ What arguments outside a function's domain or range raise while exceptions are unmasked. }
program Traps;

{$mode objfpc}{$H+}

uses
  SysUtils, Evaluations, Math;

procedure Attempt(Kind: TKind; X: Double; Y: Double = 0);
var
  Value: Double;
begin
  Write(Names[Kind], ' ', X:10, ' ', Y:10, ' ');
  try
    Value := Evaluate(Kind, X, Y);
    WriteLn(Value:12);
  except
    on E: EMathError do
      WriteLn(E.ClassName);
  end;
end;

const
  Arguments: array[0..6] of Double = (0, 1, -1, 2, -2, 1000, -1000);
  Pairs: array[0..12, 0..1] of Double = ((0, 0), (0, -1), (0, -0.5), (0, 0.5), (-2, 0.5), (-2, 3), (10, 400),
    (10, 400.5), (-10, 401), (10, -400.5), (1.5E308, 1.5E308), (1E-300, 1E300), (1E300, 1E-300));
var
  Kind: TKind;
  X: Double;
  I: Integer;
begin
  for Kind in TKind do
    if Kind in TwoArguments then
      for I := 0 to High(Pairs) do
        Attempt(Kind, Pairs[I, 0], Pairs[I, 1])
    else
      for X in Arguments do
        Attempt(Kind, X);
  for Kind in [kSin, kCos, kTan, kArcSin, kArcCos, kArcTan, kLn, kTanH, kArCosH, kArTanH] do
  begin
    Attempt(Kind, Infinity);
    Attempt(Kind, NegInfinity);
  end;
  try
    WriteLn(Evaluate(kExp, Single(100), Single(0)));
  except
    on E: EMathError do
      WriteLn('Exp of a Single ', E.ClassName);
  end;
end.
