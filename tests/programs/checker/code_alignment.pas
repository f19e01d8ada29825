{ The directive codealign places variables and constants. }
program CodeAlignment;

{$codealign constmin=32, varmin=64, localmin=16}

const
  A: Byte = 1;
  B: Byte = 2;
var
  C, D: Byte;

function Offset(const Place; Size: PtrUInt): PtrUInt; noinline;
begin
  Result := PtrUInt(@Place) mod Size;
end;

procedure Show;
var
  E, F, Shared: Byte;

  procedure Nested;
  begin
    Write(Offset(Shared, 16));
  end;

begin
  Nested;
  WriteLn(Offset(E, 16), Offset(F, 16));
end;

begin
  WriteLn(Offset(A, 32), Offset(B, 32), Offset(C, 64), Offset(D, 64));
  Show;
end.
