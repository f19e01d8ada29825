{ Operands with side effects run in Free Pascal's order, and a result never overwrites an argument early. }
{$mode objfpc}
type
  TPoint = record X, Y: Integer; end;
  TRow = array[1..8] of Integer;

var
  Total: Integer;
  Origin: TPoint;

function Step(N: Integer): Integer;
begin
  Write(N, ' ');
  Inc(Total, 100);
  Result := N;
end;

procedure Three(A, B, C: Integer);
begin
  WriteLn('| ', A, ' ', B, ' ', C);
end;

function Reversed(const Row: TRow): TRow;
var
  I: Integer;
begin
  for I := 1 to 8 do
    Result[I] := Row[9 - I];
end;

procedure Mirror(const P: TPoint);
begin
  Origin.X := P.Y;
  Origin.Y := P.X;
end;

procedure Test;
var
  Row: TRow = (1, 2, 3, 4, 5, 6, 7, 8);
begin
  Row := Reversed(Row);
  WriteLn(Row[1], Row[8]);
  Row[Step(1)] := Step(2);
  WriteLn;
end;

begin
  Three(Step(1), Step(2), Step(3));
  Total := 0;
  Three(Total, Step(1), Total);
  WriteLn(Int64(Total) + Step(1));
  WriteLn(Step(1) - Step(2));
  Test;
  Origin.X := 1;
  Origin.Y := 2;
  Mirror(Origin);
  WriteLn(Origin.X, Origin.Y);
end.
