{ Cutting, repeating, replacing, padding and trimming. }

function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string = ''): string; overload;
function RandomFrom(const Values: array of string): string; overload;
function LeftStr(const S: AnsiString; const Count: SizeInt): AnsiString;
function RightStr(const S: AnsiString; const Count: SizeInt): AnsiString;
function MidStr(const S: AnsiString; const Start, Count: SizeInt): AnsiString;
function LeftStr(const S: UnicodeString; const Count: SizeInt): UnicodeString;
function RightStr(const S: UnicodeString; const Count: SizeInt): UnicodeString;
function MidStr(const S: UnicodeString; const Start, Count: SizeInt): UnicodeString;
function AnsiLeftStr(const S: string; const Count: SizeInt): string;
function AnsiRightStr(const S: string; const Count: SizeInt): string;
function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
function DupeString(const S: string; Count: Integer): string;
function ReverseString(const S: string): string;
function AnsiReverseString(const S: string): string;
function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
function ReplaceStr(const S, Old, New: string): string;
function ReplaceText(const S, Old, New: string): string;
function AnsiReplaceStr(const S, Old, New: string): string;
function AnsiReplaceText(const S, Old, New: string): string;
{ In one pass, so that nothing is replaced twice. }
function StringsReplace(const S: string; Old, New: array of string; Flags: TReplaceFlags): string;
function DelChars(const S: string; C: Char): string;
function DelSpace(const S: string): string;
function DelSpace1(const S: string): string;
function Tab2Space(const S: string; Count: Byte): string;
function AddChar(C: Char; const S: string; Width: Integer): string;
function AddCharR(C: Char; const S: string; Width: Integer): string;
function PadLeft(const S: string; Width: Integer): string;
function PadRight(const S: string; Width: Integer): string;
function PadCenter(const S: string; Width: SizeInt): string;
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
function TrimSet(const S: string; const Chars: TSysCharSet): string;
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
function XorString(const Key, S: ShortString): ShortString;
function LeftBStr(const S: AnsiString; Count: SizeInt): AnsiString;
function RightBStr(const S: AnsiString; Count: SizeInt): AnsiString;
function MidBStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
{ In hexadecimal. }
function XorEncode(const Key, Source: string): string;
function XorDecode(const Key, Source: string): string;
