{ Rotations, arithmetic shifts and bit counts can be constants. }
program ConstantBits;

const
  Shifted = SarInt64(Low(Int64), 60);
  Halved = SarShortInt(-127);
  Round32 = RolDWord($80000001, 36);
  Round8 = RorByte(3);
  Whole = RorQWord(5, 64);
  Ones = PopCnt(QWord($F0F0F0F0F0F0F0F1));
  Highest = BsrDWord(1000);
  Lowest = BsfQWord(QWord(1) shl 40);
  None = BsfDWord(0);
begin
  WriteLn(Shifted, ' ', Halved, ' ', Round32, ' ', Round8, ' ', Whole, ' ', Ones, ' ', Highest, ' ', Lowest, ' ', None);
end.
