{ Unicode's tables, without the unit Character, which would bring SysUtils into every program. }

type
  TCaseRun = array[0..3] of Word;

{$I ../unicode/case_tables.inc}
{$I ../unicode/category_table.inc}

{ The ordinal of its TUnicodeCategory. }
function Category(Point: Int64): Int64; public name 'pxx_py_category';
var
  At, Stride: SizeInt;
begin
  At := 0;
  Stride := 1 shl BsrWord(Length(CategoryRuns));
  while Stride > 0 do
  begin
    if (At + Stride < Length(CategoryRuns)) and (CategoryRuns[At + Stride] shr 8 <= Point) then
      Inc(At, Stride);
    Stride := Stride div 2;
  end;
  Result := CategoryRuns[At] and $FF;
end;

function Shifted(Point: Int64; const Runs: array of TCaseRun): Int64;
var
  Run: TCaseRun;
begin
  for Run in Runs do
    if (Point >= Run[0]) and (Point <= Run[1]) and ((Point - Run[0]) mod Run[2] = 0) then
      Exit(Word(Point + Run[3]));
  Result := Point;
end;

function InCase(Point: Int64; IsUpper: Boolean): Int64; public name 'pxx_py_in_case';
begin
  if IsUpper then
    Result := Shifted(Point, ToUpperRuns)
  else
    Result := Shifted(Point, ToLowerRuns);
end;
