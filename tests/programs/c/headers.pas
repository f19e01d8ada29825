{ A header's macros, enums, structs, variables and functions, with calls in both directions. }
program Headers;

uses geometry, stdio;

procedure NoteCall(Name: PChar); cdecl; public name 'note_call';
begin
  WriteLn('called ', Name);
end;

function Across(At: Ppoint): LongInt; cdecl;
begin
  Result := At^.x;
end;

var
  First, Second: path;
  Middle: point;
begin
  WriteLn(GEOMETRY_NAME, ' ', GEOMETRY_LIMIT, ' ', GEOMETRY_SCALE:0:1, ' ', BOTTOM_LEFT);
  First := Default(path);
  First.points[0].x := -4;
  First.points[1].x := 10;
  First.points[1].y := 3;
  First.colour.word := $0200;
  Second := First;
  First.next := @Second;
  Middle := geometry_middle(First.points[0], First.points[1]);
  WriteLn(Middle.x, ' ', Middle.y:0:1, ' ', geometry_calls);
  WriteLn(geometry_walk(@First, @Across), ' ', geometry_is_left(TOP_RIGHT), ' ', geometry_is_left(BOTTOM_LEFT));
  printf('%s %.2f'#10, ['sum', geometry_sum('ids', [7, 0.25, 'four'])]);
end.
