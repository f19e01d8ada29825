{ Strings that end in a zero byte. Strings and SysUtils both offer these. }

function StrLen(P: PChar): SizeInt;
function StrEnd(P: PChar): PChar;
function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
function StrCopy(Target, Source: PChar): PChar;
function StrECopy(Target, Source: PChar): PChar;
function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
function StrCat(Target, Source: PChar): PChar;
function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
function StrComp(A, B: PChar): SizeInt;
function StrIComp(A, B: PChar): SizeInt;
function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
function StrScan(P: PChar; C: Char): PChar;
function StrRScan(P: PChar; C: Char): PChar;
function StrPos(P, Part: PChar): PChar;
function StrUpper(P: PChar): PChar;
function StrLower(P: PChar): PChar;
{ Nil for an empty string. StrDispose frees the copy. }
function StrNew(P: PChar): PChar;
