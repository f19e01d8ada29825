{ Short strings, characters and PChar. }

function StrLen(P: PChar): SizeInt;
function StrPas(P: PChar): ShortString;
procedure SetString(out S: OpenString; Buffer: PChar; Count: SizeInt);
function PxxCopy(const S: ShortString; Index, Count: SizeInt): ShortString;
procedure PxxDelete(var S: OpenString; Index, Count: SizeInt);
procedure PxxInsert(const Source: ShortString; var S: OpenString; Index: SizeInt);
function Pos(const Part, S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(C: Char; const S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; C: Char; Offset: SizeInt = 1): SizeInt;
function Pos(Part, C: Char; Offset: SizeInt = 1): SizeInt;
function UpCase(C: Char): Char; inline;
function LowerCase(C: Char): Char; inline;
function UpCase(const S: ShortString): ShortString;
function LowerCase(const S: ShortString): ShortString;
function Space(Count: Byte): ShortString;
