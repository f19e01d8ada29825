{ Str, Write and Val of floats, digit for digit. }
{ only: x86_64 i386 because it prints Extended }
const
  Widths: array[0..4] of Integer = (0, 9, 12, 24, 30);
  Texts: array[0..13] of string = ('', ' 12', '12 ', '-', '1.', '.5', '1e', '1e3', '1.5x', '-0', '0.1', '1e-320',
    '123456789012345678901234567890', '1.7976931348623157e308');
var
  D: Double;
  S: Single;
  E: Extended;
  C: Currency;
  Width, Code, I: Integer;
  Given: string;
begin
  D := 123.456;
  S := D;
  E := D;
  C := 123.456;
  WriteLn(D, S, E, C);
  for Width in Widths do
    WriteLn('[', D:Width, '][', S:Width, '][', E:Width, '][', C:Width, ']');
  WriteLn(D:0:20, ' ', S:0:12, ' ', E:0:25, ' ', C:0:1, ' ', -C:0:0);
  D := 1.005;
  WriteLn(D:0:2, ' ', -D / 1000:0:1, ' ', D * 1E300:0:2);
  for Given in Texts do
  begin
    Val(Given, D, Code);
    WriteLn('[', Given, '] ', Code, D);
  end;
  RandSeed := 7;
  for I := 1 to 40 do
  begin
    D := Random - 0.5;
    D := D * (Int64(1) shl Random(60)) / (Int64(1) shl Random(60));
    Str(D, Given);
    Val(Given, E, Code);
    WriteLn(D:0:I mod 9, D, E);
  end;
end.
