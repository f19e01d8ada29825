{ Searching and editing long strings of bytes. }

procedure SetString(out S: RawByteString; Buffer: PChar; Count: SizeInt);
procedure SetString(out S: RawByteString; Buffer: PWideChar; Count: SizeInt);
{ For a variable whose type has a code page. }
procedure PxxSetString(out S: RawByteString; Buffer: PChar; Count: SizeInt; CodePage: TSystemCodePage);
procedure PxxSetString(out S: RawByteString; Buffer: PWideChar; Count: SizeInt; CodePage: TSystemCodePage);
function PxxCopy(const S: RawByteString; Index, Count: SizeInt): RawByteString;
procedure PxxDelete(var S: RawByteString; Index, Count: SizeInt);
procedure PxxInsert(const Source: RawByteString; var S: RawByteString; Index: SizeInt);
function Pos(const Part, S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(C: Char; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: RawByteString; C: Char; Offset: SizeInt = 1): SizeInt;
function StringOfChar(C: Char; Count: SizeInt): AnsiString;
function UpCase(const S: AnsiString): AnsiString;
function LowerCase(const S: AnsiString): AnsiString;
