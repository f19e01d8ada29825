{ Halves, rotations, bit scans, byte order and addresses. }

function Lo(B: Byte): Byte; inline;
function Hi(B: Byte): Byte; inline;
function Lo(V: SmallInt): Byte; inline;
function Hi(V: SmallInt): Byte; inline;
function Swap(V: SmallInt): SmallInt; inline;
function Lo(V: Word): Byte; inline;
function Hi(V: Word): Byte; inline;
function Swap(V: Word): Word; inline;
function Lo(V: LongInt): Word; inline;
function Hi(V: LongInt): Word; inline;
function Swap(V: LongInt): LongInt; inline;
function Lo(V: DWord): Word; inline;
function Hi(V: DWord): Word; inline;
function Swap(V: DWord): DWord; inline;
function Lo(V: Int64): DWord; inline;
function Hi(V: Int64): DWord; inline;
function Swap(V: Int64): Int64; inline;
function Lo(V: QWord): DWord; inline;
function Hi(V: QWord): DWord; inline;
function Swap(V: QWord): QWord; inline;

function RolByte(const V: Byte; const Distance: Byte = 1): Byte; inline;
function RorByte(const V: Byte; const Distance: Byte = 1): Byte; inline;
function RolWord(const V: Word; const Distance: Byte = 1): Word; inline;
function RorWord(const V: Word; const Distance: Byte = 1): Word; inline;
function RolDWord(const V: DWord; const Distance: Byte = 1): DWord; inline;
function RorDWord(const V: DWord; const Distance: Byte = 1): DWord; inline;
function RolQWord(const V: QWord; const Distance: Byte = 1): QWord; inline;
function RorQWord(const V: QWord; const Distance: Byte = 1): QWord; inline;
function SarShortInt(const V: ShortInt; const Distance: Byte = 1): ShortInt; inline;
function SarSmallInt(const V: SmallInt; const Distance: Byte = 1): SmallInt; inline;
function SarLongInt(const V: LongInt; const Distance: Byte = 1): LongInt; inline;
function SarInt64(const V: Int64; const Distance: Byte = 1): Int64; inline;

{ The index of the lowest (Bsf) or highest (Bsr) bit that is set, or 255 for zero. }
function BsfDWord(const V: DWord): Cardinal; inline;
function BsrDWord(const V: DWord): Cardinal; inline;
function BsfQWord(const V: QWord): Cardinal; inline;
function BsrQWord(const V: QWord): Cardinal; inline;
function BsfByte(const V: Byte): Byte; inline;
function BsrByte(const V: Byte): Byte; inline;
function PopCnt(const V: Byte): Byte; inline;
function BsfWord(const V: Word): Cardinal; inline;
function BsrWord(const V: Word): Cardinal; inline;
function PopCnt(const V: Word): Word; inline;

function SwapEndian(const V: Word): Word; inline;
function SwapEndian(const V: SmallInt): SmallInt; inline;
function BEtoN(const V: SmallInt): SmallInt; inline;
function BEtoN(const V: Word): Word; inline;
function BEtoN(const V: LongInt): LongInt; inline;
function BEtoN(const V: DWord): DWord; inline;
function BEtoN(const V: Int64): Int64; inline;
function BEtoN(const V: QWord): QWord; inline;
function NtoBE(const V: SmallInt): SmallInt; inline;
function NtoBE(const V: Word): Word; inline;
function NtoBE(const V: LongInt): LongInt; inline;
function NtoBE(const V: DWord): DWord; inline;
function NtoBE(const V: Int64): Int64; inline;
function NtoBE(const V: QWord): QWord; inline;
function LEtoN(const V: SmallInt): SmallInt; inline;
function LEtoN(const V: Word): Word; inline;
function LEtoN(const V: LongInt): LongInt; inline;
function LEtoN(const V: DWord): DWord; inline;
function LEtoN(const V: Int64): Int64; inline;
function LEtoN(const V: QWord): QWord; inline;
function NtoLE(const V: SmallInt): SmallInt; inline;
function NtoLE(const V: Word): Word; inline;
function NtoLE(const V: LongInt): LongInt; inline;
function NtoLE(const V: DWord): DWord; inline;
function NtoLE(const V: Int64): Int64; inline;
function NtoLE(const V: QWord): QWord; inline;

function Align(Address, Alignment: PtrUInt): PtrUInt; inline;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer; inline;
{ Memory is flat, so every segment is 0. }
function Ptr(Segment, Offset: PtrInt): FarPointer; inline;
function CSeg: Word; inline;
function DSeg: Word; inline;
function SSeg: Word; inline;
procedure Prefetch(const Memory); inline;
