{ The memory of counted strings, and comparison of all strings. }

type
  { What comes before the characters of a string that is not empty. A zero follows them. }
  PAnsiRec = ^TAnsiRec;
  TAnsiRec = record
    CodePage: TSystemCodePage;
    ElementSize: Word;
    { Negative for a constant. }
    Ref: SizeInt;
    Len: SizeInt;
  end;

procedure UniqueString(var S: RawByteString);
procedure UniqueString(var S: UnicodeString);
function StringRefCount(const S: RawByteString): SizeInt;
function StringRefCount(const S: UnicodeString): SizeInt;
function StringElementSize(const S: RawByteString): Word;
function StringElementSize(const S: UnicodeString): Word;
procedure PxxSetLength(var S: RawByteString; Count: SizeInt; CodePage: Word);
procedure PxxSetLength(var S: UnicodeString; Count: SizeInt);
procedure PxxSetLength(var S: OpenString; Count: SizeInt); inline;
function PxxCompare(const A, B: RawByteString): SizeInt;
function PxxCompare(const A, B: UnicodeString): SizeInt;
function PxxCompare(const A, B: ShortString): SizeInt;
function PxxEqual(const A, B: RawByteString): Boolean;
function PxxEqual(const A, B: UnicodeString): Boolean;
function PxxEqual(const A, B: ShortString): Boolean;
