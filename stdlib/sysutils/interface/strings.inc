{ Comparing, trimming, quoting and replacing in strings of bytes. }

type
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
  TLocaleOptions = (loInvariantLocale, loUserLocale);

const
  EmptyStr: string = '';
  NullStr: PString = @EmptyStr;
  LeadBytes: TSysCharSet = [];

function UpperCase(const S: string): string;
function LowerCase(const S: string): string; overload;
function AnsiUpperCase(const S: string): string;
function AnsiLowerCase(const S: string): string;
function CompareMemRange(A, B: Pointer; Size: PtrUInt): Integer;
function CompareMem(A, B: Pointer; Size: PtrUInt): Boolean;
function CompareStr(const A, B: string): Integer;
{ Letters compare as capitals, so they sort before `_`. }
function CompareText(const A, B: string): Integer;
function SameStr(const A, B: string): Boolean;
function SameText(const A, B: string): Boolean;
function AnsiCompareStr(const A, B: string): Integer;
function AnsiCompareText(const A, B: string): Integer;
function AnsiSameStr(const A, B: string): Boolean;
function AnsiSameText(const A, B: string): Boolean;
function AnsiPos(const Part, S: string): SizeInt;
function Trim(const S: string): string;
function TrimLeft(const S: string): string;
function TrimRight(const S: string): string;
function LeftStr(const S: string; Count: SizeInt): string;
function RightStr(const S: string; Count: SizeInt): string;
function QuotedStr(const S: string): string;
function AnsiQuotedStr(const S: string; Quote: Char): string;
{ Leaves Source after the closing quote. }
function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): string;
function AnsiDequotedStr(const S: string; Quote: Char): string;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags): string;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: Integer): string;
function AdjustLineBreaks(const S: string): string;
function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
function WrapText(const Line: string; MaxCol: Integer = 45): string;
{ Breaks after the last of BreakChars that fits, but never inside quotes. }
function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
function IsValidIdent(const Ident: string; AllowDots: Boolean = False; StrictDots: Boolean = False): Boolean;
function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
function LastDelimiter(const Delimiters, S: string): SizeInt;
function CharInSet(C: Char; const Chars: TSysCharSet): Boolean; inline;
{ No code page here has lead bytes. }
function ByteType(const S: string; Index: SizeInt): TMbcsByteType;
procedure AppendStr(var Target: string; const S: string);
function NewStr(const S: string): PString;
procedure DisposeStr(S: PString);
generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T; overload;
function UpperCase(const S: string; Locale: TLocaleOptions): string;
function LowerCase(const S: string; Locale: TLocaleOptions): string; overload;
function CompareStr(const A, B: string; Locale: TLocaleOptions): Integer;
function CompareText(const A, B: string; Locale: TLocaleOptions): Integer;
function SameStr(const A, B: string; Locale: TLocaleOptions): Boolean;
function SameText(const A, B: string; Locale: TLocaleOptions): Boolean;
function AnsiLastChar(const S: string): PChar;
function IsLeadChar(C: Char): Boolean;
function ByteToCharIndex(const S: string; Index: SizeInt): SizeInt;
function ByteToCharLen(const S: string; Limit: SizeInt): SizeInt;
function CharToByteLen(const S: string; Limit: SizeInt): SizeInt;
procedure AssignStr(var Target: PString; const S: string);
procedure DisposeStr(S: PShortString);
