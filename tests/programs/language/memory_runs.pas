{ Move, FillChar, IndexByte and CompareByte agree with byte loops at every length and overlap. }
{$mode objfpc}
type
  TBuffer = array[0..4095] of Byte;

var
  Actual, Expected, Original: TBuffer;
  Faults: Integer = 0;

procedure CheckRun(From, Into, Count: Integer);
var
  I: Integer;
begin
  Actual := Original;
  Expected := Original;
  Move(Actual[From], Actual[Into], Count);
  for I := 0 to Count - 1 do
    Expected[Into + I] := Original[From + I];
  Inc(Faults, Ord(CompareByte(Actual, Expected, SizeOf(TBuffer)) <> 0));
  FillChar(Actual[Into], Count, 255);
  for I := 0 to Count - 1 do
    Expected[Into + I] := 255;
  Inc(Faults, Ord(CompareByte(Actual, Expected, SizeOf(TBuffer)) <> 0));
  Actual[Into + Count] := 254;
  Inc(Faults, Ord(IndexByte(Actual[Into], Count, 254) <> -1) + Ord(IndexByte(Actual[Into], -1, 254) <> Count));
  Inc(Faults, Ord(CompareByte(Actual[Into], Expected[Into], Count + 1) <= 0));
end;

var
  I, Count, Distance: Integer;
begin
  for I := 0 to High(Original) do
    Original[I] := I mod 251;
  for Count := 0 to 70 do
    for Distance := -33 to 33 do
      CheckRun(1500, 1500 + Distance, Count);
  for Distance := -14 to 14 do
    CheckRun(1500, 1500 + Distance * 99, 1100);
  WriteLn(Faults);
end.
