{ Halves, rotations, bit scans, byte order and addresses. }

function Lo(B: Byte): Byte;
begin
  Result := B and $F;
end;

function Hi(B: Byte): Byte;
begin
  Result := B shr 4;
end;

function Lo(V: SmallInt): Byte;
begin
  Result := Byte(V);
end;

function Hi(V: SmallInt): Byte;
begin
  Result := Byte(Word(V) shr 8);
end;

function Swap(V: SmallInt): SmallInt;
begin
  Result := SmallInt(Word(V) shr 8 or Word(V) shl 8);
end;

function Lo(V: Word): Byte;
begin
  Result := Byte(V);
end;

function Hi(V: Word): Byte;
begin
  Result := Byte(V shr 8);
end;

function Swap(V: Word): Word;
begin
  Result := Word(V shr 8 or V shl 8);
end;

function Lo(V: LongInt): Word;
begin
  Result := Word(V);
end;

function Hi(V: LongInt): Word;
begin
  Result := Word(DWord(V) shr 16);
end;

function Swap(V: LongInt): LongInt;
begin
  Result := LongInt(DWord(V) shr 16 or DWord(V) shl 16);
end;

function Lo(V: DWord): Word;
begin
  Result := Word(V);
end;

function Hi(V: DWord): Word;
begin
  Result := Word(V shr 16);
end;

function Swap(V: DWord): DWord;
begin
  Result := DWord(V shr 16 or V shl 16);
end;

function Lo(V: Int64): DWord;
begin
  Result := DWord(V);
end;

function Hi(V: Int64): DWord;
begin
  Result := DWord(QWord(V) shr 32);
end;

function Swap(V: Int64): Int64;
begin
  Result := Int64(QWord(V) shr 32 or QWord(V) shl 32);
end;

function Lo(V: QWord): DWord;
begin
  Result := DWord(V);
end;

function Hi(V: QWord): DWord;
begin
  Result := DWord(V shr 32);
end;

function Swap(V: QWord): QWord;
begin
  Result := QWord(V shr 32 or V shl 32);
end;

function RolByte(const V: Byte; const Distance: Byte): Byte;
begin
  Result := Byte(V shl (Distance and 7) or V shr (8 - Distance and 7));
end;

function RorByte(const V: Byte; const Distance: Byte): Byte;
begin
  Result := Byte(V shr (Distance and 7) or V shl (8 - Distance and 7));
end;

function RolWord(const V: Word; const Distance: Byte): Word;
begin
  Result := Word(V shl (Distance and 15) or V shr (16 - Distance and 15));
end;

function RorWord(const V: Word; const Distance: Byte): Word;
begin
  Result := Word(V shr (Distance and 15) or V shl (16 - Distance and 15));
end;

function RolDWord(const V: DWord; const Distance: Byte): DWord;
begin
  Result := PxxRotateLeft(V, DWord(Distance));
end;

function RorDWord(const V: DWord; const Distance: Byte): DWord;
begin
  Result := PxxRotateRight(V, DWord(Distance));
end;

function RolQWord(const V: QWord; const Distance: Byte): QWord;
begin
  Result := PxxRotateLeft(V, QWord(Distance));
end;

function RorQWord(const V: QWord; const Distance: Byte): QWord;
begin
  Result := PxxRotateRight(V, QWord(Distance));
end;

function SarShortInt(const V: ShortInt; const Distance: Byte): ShortInt;
begin
  Result := PxxShiftSigned(LongInt(V), LongInt(Distance and 7));
end;

function SarSmallInt(const V: SmallInt; const Distance: Byte): SmallInt;
begin
  Result := PxxShiftSigned(LongInt(V), LongInt(Distance and 15));
end;

function SarLongInt(const V: LongInt; const Distance: Byte): LongInt;
begin
  Result := PxxShiftSigned(V, LongInt(Distance and 31));
end;

function SarInt64(const V: Int64; const Distance: Byte): Int64;
begin
  Result := PxxShiftSigned(V, Int64(Distance and 63));
end;

function BsfDWord(const V: DWord): Cardinal;
begin
  if V = 0 then
    Result := 255
  else
    Result := PxxTrailingZeros(V);
end;

function BsrDWord(const V: DWord): Cardinal;
begin
  if V = 0 then
    Result := 255
  else
    Result := 31 - PxxLeadingZeros(V);
end;

function BsfQWord(const V: QWord): Cardinal;
begin
  if V = 0 then
    Result := 255
  else
    Result := PxxTrailingZeros(V);
end;

function BsrQWord(const V: QWord): Cardinal;
begin
  if V = 0 then
    Result := 255
  else
    Result := 63 - PxxLeadingZeros(V);
end;

function BsfByte(const V: Byte): Byte;
begin
  Result := BsfDWord(V);
end;

function BsrByte(const V: Byte): Byte;
begin
  Result := BsrDWord(V);
end;

function PopCnt(const V: Byte): Byte;
begin
  Result := PopCnt(DWord(V));
end;

function BsfWord(const V: Word): Cardinal;
begin
  Result := BsfDWord(V);
end;

function BsrWord(const V: Word): Cardinal;
begin
  Result := BsrDWord(V);
end;

function PopCnt(const V: Word): Word;
begin
  Result := PopCnt(DWord(V));
end;

function SwapEndian(const V: Word): Word;
begin
  Result := Swap(V);
end;

function SwapEndian(const V: SmallInt): SmallInt;
begin
  Result := Swap(V);
end;

function BEtoN(const V: SmallInt): SmallInt;
begin
  Result := SwapEndian(V);
end;

function BEtoN(const V: Word): Word;
begin
  Result := SwapEndian(V);
end;

function BEtoN(const V: LongInt): LongInt;
begin
  Result := SwapEndian(V);
end;

function BEtoN(const V: DWord): DWord;
begin
  Result := SwapEndian(V);
end;

function BEtoN(const V: Int64): Int64;
begin
  Result := SwapEndian(V);
end;

function BEtoN(const V: QWord): QWord;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: SmallInt): SmallInt;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: Word): Word;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: LongInt): LongInt;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: DWord): DWord;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: Int64): Int64;
begin
  Result := SwapEndian(V);
end;

function NtoBE(const V: QWord): QWord;
begin
  Result := SwapEndian(V);
end;

function LEtoN(const V: SmallInt): SmallInt;
begin
  Result := V;
end;

function LEtoN(const V: Word): Word;
begin
  Result := V;
end;

function LEtoN(const V: LongInt): LongInt;
begin
  Result := V;
end;

function LEtoN(const V: DWord): DWord;
begin
  Result := V;
end;

function LEtoN(const V: Int64): Int64;
begin
  Result := V;
end;

function LEtoN(const V: QWord): QWord;
begin
  Result := V;
end;

function NtoLE(const V: SmallInt): SmallInt;
begin
  Result := V;
end;

function NtoLE(const V: Word): Word;
begin
  Result := V;
end;

function NtoLE(const V: LongInt): LongInt;
begin
  Result := V;
end;

function NtoLE(const V: DWord): DWord;
begin
  Result := V;
end;

function NtoLE(const V: Int64): Int64;
begin
  Result := V;
end;

function NtoLE(const V: QWord): QWord;
begin
  Result := V;
end;

function Align(Address, Alignment: PtrUInt): PtrUInt;
begin
  Result := (Address + Alignment - 1) div Alignment * Alignment;
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Pointer(Align(PtrUInt(Address), Alignment));
end;

function Ptr(Segment, Offset: PtrInt): FarPointer;
begin
  Result := FarPointer(Segment shl 4 + Offset);
end;

function CSeg: Word;
begin
  Result := 0;
end;

function DSeg: Word;
begin
  Result := 0;
end;

function SSeg: Word;
begin
  Result := 0;
end;
