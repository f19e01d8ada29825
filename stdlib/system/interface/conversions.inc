{ What the compiler calls to turn one kind of string or character into another. }

function PxxToShort(const X: Char): ShortString;
function PxxToShort(const X: WideChar): ShortString;
function PxxToShort(const X: ShortString): ShortString;
function PxxToShort(const X: RawByteString): ShortString;
function PxxToShort(const X: UnicodeString): ShortString;
function PxxToShort(const X: PChar): ShortString;
function PxxToShort(const X: PWideChar): ShortString;

function PxxToAnsi(const X: Char; CodePage: Word): RawByteString;
function PxxToAnsi(const X: WideChar; CodePage: Word): RawByteString;
function PxxToAnsi(const X: ShortString; CodePage: Word): RawByteString;
function PxxToAnsi(const X: RawByteString; CodePage: Word): RawByteString;
function PxxToAnsi(const X: UnicodeString; CodePage: Word): RawByteString;
function PxxToAnsi(const X: PChar; CodePage: Word): RawByteString;
function PxxToAnsi(const X: PWideChar; CodePage: Word): RawByteString;

function PxxToUnicode(const X: Char): UnicodeString;
function PxxToUnicode(const X: WideChar): UnicodeString;
function PxxToUnicode(const X: ShortString): UnicodeString;
function PxxToUnicode(const X: RawByteString): UnicodeString;
function PxxToUnicode(const X: UnicodeString): UnicodeString;
function PxxToUnicode(const X: PChar): UnicodeString;
function PxxToUnicode(const X: PWideChar): UnicodeString;

function PxxCharsToShort(const A: array of Char; StopAtZero: Boolean): ShortString;
function PxxCharsToShort(const A: array of WideChar; StopAtZero: Boolean): ShortString;
function PxxCharsToAnsi(const A: array of Char; StopAtZero: Boolean; CodePage: Word): RawByteString;
function PxxCharsToAnsi(const A: array of WideChar; StopAtZero: Boolean; CodePage: Word): RawByteString;
function PxxCharsToUnicode(const A: array of Char; StopAtZero: Boolean): UnicodeString;
function PxxCharsToUnicode(const A: array of WideChar; StopAtZero: Boolean): UnicodeString;

procedure PxxToChars(var A: array of Char; const S: RawByteString);
procedure PxxToChars(var A: array of Char; const S: ShortString);
procedure PxxToChars(var A: array of WideChar; const S: UnicodeString);

function PxxToChar(C: WideChar): Char;
function PxxToWideChar(C: Char): WideChar;
