{ Moving, filling, searching and comparing memory. A search with a negative Count has no limit. }

procedure Move(const Source; var Target; Count: SizeInt);
procedure MoveChar0(const Source; var Target; Count: SizeInt);
procedure FillChar(var Target; Count: SizeInt; Value: Byte);
procedure FillChar(var Target; Count: SizeInt; Value: Char); inline;
procedure FillChar(var Target; Count: SizeInt; Value: Boolean); inline;
procedure FillByte(var Target; Count: SizeInt; Value: Byte); inline;
procedure FillWord(var Target; Count: SizeInt; Value: Word);
procedure FillDWord(var Target; Count: SizeInt; Value: DWord);
procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt; inline;
function IndexChar0(const Buffer; Count: SizeInt; Value: Char): SizeInt;
function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
function CompareByte(const A, B; Count: SizeInt): SizeInt;
function CompareChar(const A, B; Count: SizeInt): SizeInt; inline;
function CompareChar0(const A, B; Count: SizeInt): SizeInt;
function CompareWord(const A, B; Count: SizeInt): SizeInt;
function CompareDWord(const A, B; Count: SizeInt): SizeInt;
