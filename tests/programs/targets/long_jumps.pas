{ A long jump goes to the right one of several marks, in the right activation, and can be repeated. }
{$mode objfpc}
var
  Marks: array[0..3] of Jmp_Buf;
  Again: Jmp_Buf;
  Visits: Integer;

procedure Descend(Depth: Integer);
var
  Answer: LongInt;
begin
  Answer := SetJmp(Marks[Depth]);
  WriteLn(Depth, ' ', Answer);
  if Answer <> 0 then
    Exit;
  if Depth = High(Marks) then
    LongJmp(Marks[1], 7);
  Descend(Depth + 1);
  WriteLn('left ', Depth);
end;

procedure Twice;
begin
  if SetJmp(Marks[0]) <> 0 then
    WriteLn('wrong mark');
  Write(SetJmp(Again), ' ');
  Inc(Visits);
  if Visits < 3 then
    LongJmp(Again, 5 * (Visits - 1));
  WriteLn;
end;

begin
  Descend(0);
  Twice;
end.
