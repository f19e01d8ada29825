{ Recursion that becomes a loop or is inlined, and recursion that needs its frames. }
program Recursion;
{$Q-}{$R-}

function Fibonacci(N: Integer): Integer;
begin
  if N < 2 then
    Result := N
  else
    Result := Fibonacci(N - 1) + Fibonacci(N - 2);
end;

function Mixed(N: Integer): Int64;
begin
  case N mod 4 of
    0: if N = 0 then Result := 5 else Result := 3 * Mixed(N - 1);
    1: Result := Mixed(N - 1) + N;
    2: Result := Mixed(N - 1);
  else
    Result := N - Mixed(N - 1);
  end;
end;

function Swapping(A, B, Rounds: Integer): Integer;
begin
  if Rounds = 0 then
    Exit(A * 10 + B);
  Result := Swapping(B, A, Rounds - 1);
end;

function Lending(var Outer: Integer; Depth: Integer): Integer;
var
  Own: Integer;
begin
  Own := Depth;
  if Depth = 0 then
    Exit(Outer);
  Result := Lending(Own, Depth - 1);
end;

function Harmonic(N: Integer): Single;
var
  Term: Single;
begin
  if N = 0 then
    Exit(16777216);
  Term := 1;
  Result := Harmonic(N - 1) + Term;
end;

var
  Start: Integer = 7;
begin
  WriteLn(Fibonacci(20), ' ', Mixed(17), ' ', Swapping(1, 2, 5), ' ', Lending(Start, 3), ' ', Trunc(Harmonic(8)));
end.
