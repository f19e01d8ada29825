{ For Math, and for the Extended kernel of Power. }

function IntPower(Base: ValReal; const Exponent: Integer): ValReal;
var
  Rest: Cardinal;
begin
  Rest := Abs(Int64(Exponent));
  { Inverting last is more exact, but the power that it inverts could overflow. }
  if (Exponent < 0) and (Rest <= 64) and (Abs(Base) < 1E4) then
    Exit(1 / IntPower(Base, Rest));
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  while Rest > 0 do
  begin
    if Odd(Rest) then
      Result := Result * Base;
    Rest := Rest shr 1;
    if Rest > 0 then
      Base := Sqr(Base);
  end;
end;
