{ The zero-terminated routines for UTF-16. }

function StrLen(P: PWideChar): SizeInt;
function StrPas(P: PWideChar): UnicodeString;
function StrEnd(P: PWideChar): PWideChar;
function StrCopy(Target, Source: PWideChar): PWideChar;
function StrLCopy(Target, Source: PWideChar; Limit: SizeInt): PWideChar;
function StrPCopy(Target: PWideChar; const S: UnicodeString): PWideChar;
function StrPLCopy(Target: PWideChar; const S: UnicodeString; Limit: SizeUInt): PWideChar;
function StrComp(A, B: PWideChar): SizeInt;
function StrScan(P: PWideChar; C: WideChar): PWideChar;
function StrLComp(A, B: PWideChar; Limit: SizeInt): SizeInt;
function StrIComp(A, B: PWideChar): SizeInt;
function StrLIComp(A, B: PWideChar; Limit: SizeInt): SizeInt;
function StrECopy(Target, Source: PWideChar): PWideChar;
function StrMove(Target, Source: PWideChar; Count: SizeInt): PWideChar;
function StrCat(Target, Source: PWideChar): PWideChar;
function StrLCat(Target, Source: PWideChar; Limit: SizeInt): PWideChar;
function StrRScan(P: PWideChar; C: WideChar): PWideChar;
function StrPos(P, Part: PWideChar): PWideChar;
function WideStrAlloc(Size: Cardinal): PWideChar;
function StrBufSize(P: PWideChar): Cardinal;
function StrNew(P: PWideChar): PWideChar;
procedure StrDispose(P: PWideChar);
