{ Integers to text and back. }

function PxxStr(V: Int64; Width: SizeInt): ShortString;
function PxxStr(V: QWord; Width: SizeInt): ShortString;
function PxxStr(V: Boolean; Width: SizeInt): ShortString;
function PxxValSigned(const S: ShortString; Size: SizeInt; out Code: SizeInt): Int64;
function PxxValSigned(const S: RawByteString; Size: SizeInt; out Code: SizeInt): Int64;
function PxxValUnsigned(const S: ShortString; Size: SizeInt; out Code: SizeInt): QWord;
function PxxValUnsigned(const S: RawByteString; Size: SizeInt; out Code: SizeInt): QWord;
function HexStr(Value: LongInt; Count: Byte): ShortString;
function HexStr(Value: Int64; Count: Byte): ShortString;
function HexStr(Value: QWord; Count: Byte): ShortString;
function HexStr(Value: Pointer): ShortString;
function OctStr(Value: LongInt; Count: Byte): ShortString;
function OctStr(Value: Int64; Count: Byte): ShortString;
function OctStr(Value: QWord; Count: Byte): ShortString;
function BinStr(Value: LongInt; Count: Byte): ShortString;
function BinStr(Value: Int64; Count: Byte): ShortString;
function BinStr(Value: QWord; Count: Byte): ShortString;
