{ The standard functions on reals. }

function Int(X: ValReal): ValReal;
begin
  if not (Abs(X) < 9223372036854775808.0) then
    Exit(X);
  Result := Trunc(Abs(X));
  if X < 0 then
    Result := -Result;
end;

function Frac(X: ValReal): ValReal;
begin
  Result := X - Int(X);
end;
