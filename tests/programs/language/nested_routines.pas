{ Nested routines reach every kind of variable around them, also when passed as values. }
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}
type
  TVisit = procedure(N: Integer) is nested;

procedure Twice(Visit: TVisit);
begin
  Visit(1);
  Visit(2);
end;

procedure Print(N: Integer);
begin
  Write(N, ' ');
end;

function Outer(Depth: Integer; var Total: Integer; const Items: array of Integer): string;
var
  Own: Integer;

  procedure Add(N: Integer);
    procedure Deeper;
    begin
      Inc(Total, Items[High(Items)] * N + Own);
      Result := Result + Chr(Ord('0') + Depth);
    end;

  begin
    Deeper;
  end;

  procedure Sibling;
  begin
    Twice(@Add);
  end;

begin
  Own := Depth * 1000;
  Result := '';
  if Depth > 1 then
    Result := Outer(Depth - 1, Total, [Depth]);
  Sibling;
end;

var
  Total: Integer = 0;
begin
  Twice(@Print);
  WriteLn(Outer(2, Total, [5, 10]));
  WriteLn(Total);
end.
