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

function StrLen(P: PWideChar): SizeInt;
function StrPas(P: PWideChar): UnicodeString;
function StrEnd(P: PWideChar): PWideChar;
function StrCopy(Target, Source: PWideChar): PWideChar;
function StrLCopy(Target, Source: PWideChar; Limit: SizeInt): PWideChar;
function StrPCopy(Target: PWideChar; const S: UnicodeString): PWideChar;
function StrPLCopy(Target: PWideChar; const S: UnicodeString; Limit: SizeUInt): PWideChar;
function StrComp(A, B: PWideChar): SizeInt;
function StrScan(P: PWideChar; C: WideChar): PWideChar;
