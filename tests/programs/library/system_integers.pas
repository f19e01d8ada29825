{ Integers and enumerations as text, bit operations, and Random's sequence. }
type
  TColour = (Red, Green, Grey = 5);
const
  Texts: array[0..11] of string = ('', ' 12', '12 ', '$FF', '-$80', '0x1f', '%101', '&17', '300',
    '9223372036854775808', '-9223372036854775808', '18446744073709551616');
var
  Given: string;
  Small: ShortInt;
  Wide: Int64;
  Unsigned: QWord;
  Colour: TColour;
  Code: Integer;
begin
  for Given in Texts do
  begin
    Val(Given, Small, Code);
    { Where a number is too long depends on the size of a word. }
    Write('[', Given, '] ', Small, ' ', Code * Ord(Length(Given) < 10));
    Val(Given, Wide, Code);
    Write(' ', Wide, ' ', Code);
    Val(Given, Unsigned, Code);
    WriteLn(' ', Unsigned, ' ', Code);
  end;
  Val('GREY', Colour, Code);
  WriteLn('[', Colour:6, '][', True:6, '][', -5:4, '] ', Code);
  Val(' gre', Colour, Code);
  WriteLn(Code);
  Wide := $0123456789ABCDEF + ParamCount;
  WriteLn(HexStr(SwapEndian(Wide), 16), ' ', HexStr(RolQWord(Wide, 12), 16), ' ', BinStr(RorByte(Byte(Wide), 3), 8));
  WriteLn(PopCnt(QWord(Wide)), ' ', BsrQWord(Wide), ' ', BsfDWord(ParamCount), ' ', SarLongInt(LongInt(Wide), 4));
  WriteLn(Hi(Wide), ' ', Lo(Word(Wide)), ' ', OctStr(Wide, 5));
  RandSeed := 42;
  WriteLn(Random(1000), ' ', Random(Int64(1000000000000)), ' ', Random:0:9, ' ', Random(-10));
  RandSeed := 42;
  for Code := 1 to 2000 do
    Wide := Random(1000000);
  WriteLn(Wide);
end.
