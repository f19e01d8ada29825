{ Loops with several entries, one inside another, and a handler that leads back into them. }
{$mode objfpc}
uses
  SysUtils;

function Walk(Start: Integer): string;
label
  A, B, C, D, E, Done;
var
  Fuel: Integer;
begin
  Result := '';
  Fuel := 14;
  case Start of
    0: goto A;
    1: goto B;
    2: goto C;
    3: goto D;
  end;
  goto E;
A: Result := Result + 'a';
  Dec(Fuel);
  if Odd(Fuel) then
    goto D;
B: Result := Result + 'b';
  Dec(Fuel, 2);
C: Result := Result + 'c';
  try
    if Fuel mod 3 = 0 then
      Abort;
  except
    Result := Result + '!';
  end;
  Dec(Fuel);
  if Fuel < 0 then
    goto Done;
D: Result := Result + 'd';
  if Fuel mod 4 = 1 then
    goto C;
E: Result := Result + 'e';
  Dec(Fuel);
  case Fuel mod 5 of
    0, 2: goto A;
    1: goto B;
    3: goto D;
    4: goto E;
  end;
Done:
end;

var
  Start: Integer;
begin
  for Start := 0 to 4 do
    WriteLn(Walk(Start));
end.
