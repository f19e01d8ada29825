{ Searching and editing UTF-16 strings. }

procedure SetString(out S: UnicodeString; Buffer: PWideChar; Count: SizeInt);
procedure SetString(out S: UnicodeString; Buffer: PChar; Count: SizeInt);
function PxxCopy(const S: UnicodeString; Index, Count: SizeInt): UnicodeString;
procedure PxxDelete(var S: UnicodeString; Index, Count: SizeInt);
procedure PxxInsert(const Source: UnicodeString; var S: UnicodeString; Index: SizeInt);
function Pos(const Part, S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(C: WideChar; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(C: Char; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(C: WideChar; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function UpCase(const S: UnicodeString): UnicodeString;
function LowerCase(const S: UnicodeString): UnicodeString;
function UpCase(C: WideChar): WideChar;
function LowerCase(C: WideChar): WideChar;
function UnicodeCharLenToString(P: PUnicodeChar; Count: SizeInt): UnicodeString;
function UnicodeCharToString(P: PUnicodeChar): UnicodeString;
function WideCharLenToString(P: PWideChar; Count: SizeInt): UnicodeString;
function WideCharToString(P: PWideChar): UnicodeString;
procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Target: UnicodeString);
procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Target: AnsiString);
procedure WideCharToStrVar(P: PWideChar; out Target: UnicodeString);
procedure WideCharToStrVar(P: PWideChar; out Target: AnsiString);
function StringToWideChar(const S: RawByteString; Target: PWideChar; TargetSize: SizeInt): PWideChar;
function StringToUnicodeChar(const S: RawByteString; Target: PUnicodeChar; TargetSize: SizeInt): PUnicodeChar;
