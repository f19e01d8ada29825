{ Sets of every size, and bitpacked fields that leave their neighbours alone. }
{$mode objfpc}
type
  TBytes = set of Byte;
{$packset 1}
  THigh = set of 100..122;
  TFields = bitpacked record
    Flag: Boolean;
    Small: -4..3;
    Across: 0..1048575;
    Wide: 0..$1FFFFFFFFFFFFFF;
    Last: 0..3;
  end;

procedure Show(const Members: TBytes);
var
  B: Byte;
begin
  for B in Members do
    Write(B, ' ');
  WriteLn('.');
end;

var
  All: TBytes;
  Upper: THigh;
  Fields: TFields;
  Row: bitpacked array[3..12] of 0..31;
  I, Low: Integer;
begin
  Low := 99;
  All := [1, Low..Low + 3, 255];
  Upper := All * [100..122] + [122];
  Exclude(Upper, 101);
  Show(Upper);
  Show(All >< Upper);
  WriteLn(Upper <= All, ' ', Upper - [122] <= All, ' ', All = All + [255]);
  for I in [0, 1, 2] do
    Write(I * 200 - 300 in Upper, ' ', I * 127 + 1 in All, ' ', I * 70 in [0, 3, 9, 140], ' ');
  WriteLn;
  FillChar(Fields, SizeOf(Fields), $FF);
  Fields.Small := -3;
  Fields.Across := 70000;
  Fields.Wide := $123456789ABCDEF;
  with Fields do
    WriteLn(Flag, ' ', Small, ' ', Across, ' ', HexStr(Wide, 16), ' ', Last);
  for I := 12 downto 3 do
    Row[I] := I * 2 + 1;
  for I := 3 to 12 do
    Write(Row[I], ' ');
  WriteLn(SizeOf(Row));
end.
