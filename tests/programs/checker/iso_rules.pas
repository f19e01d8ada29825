program IsoRules(Input, Output);

{$mode iso}

label 9;

type
  Kind = (Circle, Square);
  Shape = record
    case Tag: Kind of
      Circle: (Radius: Integer);
      Square: (Side: Integer);
  end;

var
  Made: ^Shape;

procedure Leave(Depth: Integer);
begin
  if Depth = 0 then
    goto 9;
  Leave(Depth - 1);
  WriteLn('not reached');
end;

begin
  New(Made, Square);
  WriteLn(Ord(Made^.Tag), -7 mod 3, MaxInt);
  Dispose(Made);
  Write(Input^);
  Get(Input);
  WriteLn(Input^);
  Leave(3);
  WriteLn('not reached');
9:
  WriteLn('left');
end.
