{ The zero-terminated routines that differ from those of unit Strings. }

function StrPas(P: PChar): string;
function StrPCopy(Target: PChar; const S: RawByteString): PChar;
function StrPLCopy(Target: PChar; const S: RawByteString; Limit: SizeUInt): PChar;
{ The buffer remembers its size, just ahead of itself. }
function StrAlloc(Size: Cardinal): PChar;
function StrBufSize(P: PChar): Cardinal;
procedure StrDispose(P: PChar);
function AnsiStrComp(A, B: PChar): Integer;
function AnsiStrIComp(A, B: PChar): Integer;
function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): Integer;
function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): Integer;
function AnsiStrUpper(P: PChar): PChar;
function AnsiStrLower(P: PChar): PChar;
function AnsiStrPos(P, Part: PChar): PChar;
function AnsiStrScan(P: PChar; C: Char): PChar;
function AnsiStrRScan(P: PChar; C: Char): PChar;
{ No code page here has lead bytes, so a character is a byte. }
function StrCharLength(P: PChar): SizeInt;
function StrNextChar(P: PChar): PChar;
function StrByteType(P: PChar; Index: SizeInt): TMbcsByteType;
function AnsiStrLastChar(P: PChar): PChar;
