{ Casts and pointers that mode delphi allows. }
program DelphiLiberties;
{$mode delphi}

procedure ShowCount(var Items: Pointer);
begin
  WriteLn(DynArraySize(Items));
end;

var
  One: Single = 1;
  Wide: Double;
  Digit: 1..9;
  Letters: array[0..3] of Char = 'abc';
  At: ^Char;
  Bytes: array of Byte;
begin
  Int64(Wide) := Int64($4004000000000000);
  Digit := 0;
  WriteLn(HexStr(Integer(One), 8), ' ', Wide:0:1, ' ', Digit);
  At := @Letters;
  At[1] := 'x';
  WriteLn(Letters, ' ', PChar(At) = Letters, ' ', PChar(At) + 1 > Letters, ' ', PChar(At) < Letters);
  SetLength(Bytes, 5);
  ShowCount(Bytes);
  Bytes := nil;
end.
