{ Calls the function that its argument names 10 million times, on 20,000 Doubles in turn. calls.c is its twin. }
program Calls;

{$mode objfpc}{$H+}

uses
  Math;

const
  Count = 20000;
  Passes = 500;

var
  X, Y, Results: array[0..Count - 1] of Double;
  State: QWord = 1;

function Uniform(Least, Most: Double): Double;
begin
  State := State * 6364136223846793005 + 1442695040888963407;
  Result := Least + (Most - Least) * (Int64(State shr 11) / (Int64(1) shl 53));
end;

var
  Name: string;
  Pass, I: Integer;
  Total: Double = 0;
begin
  Name := ParamStr(1);
  for I := 0 to Count - 1 do
  begin
    case Name of
      'Exp': X[I] := Uniform(-700, 700);
      'Ln': X[I] := Power(10, Uniform(-6, 6));
      'Power': X[I] := Uniform(0.01, 100);
    else
      X[I] := Uniform(-10, 10);
    end;
    Y[I] := Uniform(-50, 50);
  end;
  for Pass := 1 to Passes do
  begin
    case Name of
      'Sin': for I := 0 to Count - 1 do Results[I] := Sin(X[I]);
      'Cos': for I := 0 to Count - 1 do Results[I] := Cos(X[I]);
      'Exp': for I := 0 to Count - 1 do Results[I] := Exp(X[I]);
      'Ln': for I := 0 to Count - 1 do Results[I] := Ln(X[I]);
      'Power': for I := 0 to Count - 1 do Results[I] := Power(X[I], Y[I]);
    end;
    Total := Total + Results[Pass];
  end;
  WriteLn(Total);
end.
