{ Finding and matching. A name with Text ignores letter case, and one with Str does not. }

type
  SizeIntArray = array of SizeInt;

function PosEx(const Part, S: string; Offset: SizeUInt = 1): SizeInt;
function PosEx(C: Char; const S: string; Offset: SizeUInt = 1): SizeInt;
function PosEx(const Part, S: UnicodeString; Offset: SizeUInt = 1): SizeInt;
{ The last match that ends at or before Offset. }
function RPosEx(const Part, S: string; Offset: SizeInt): SizeInt;
function RPos(const Part, S: string): SizeInt;
function NPos(const Part, S: string; N: Integer): SizeInt;
function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: SizeInt): SizeInt;
function PosSetEx(const Chars, S: string; Offset: SizeInt): SizeInt;
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
function PosSet(const Chars, S: string): SizeInt;
function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;

function ContainsStr(const S, Part: string): Boolean;
function ContainsText(const S, Part: string): Boolean;
function StartsStr(const Part, S: string): Boolean;
function StartsText(const Part, S: string): Boolean;
function EndsStr(const Part, S: string): Boolean;
function EndsText(const Part, S: string): Boolean;
function IndexStr(const S: string; const Choices: array of string): Integer;
function IndexText(const S: string; const Choices: array of string): Integer;
function MatchStr(const S: string; const Choices: array of string): Boolean;
function MatchText(const S: string; const Choices: array of string): Boolean;
function IndexStr(const S: UnicodeString; const Choices: array of UnicodeString): Integer;
function IndexText(const S: UnicodeString; const Choices: array of UnicodeString): Integer;
function MatchStr(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
function MatchText(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
function AnsiContainsStr(const S, Part: string): Boolean;
function AnsiContainsText(const S, Part: string): Boolean;
function AnsiStartsStr(const Part, S: string): Boolean;
function AnsiStartsText(const Part, S: string): Boolean;
function AnsiEndsStr(const Part, S: string): Boolean;
function AnsiEndsText(const Part, S: string): Boolean;
function AnsiIndexStr(const S: string; const Choices: array of string): Integer;
function AnsiIndexText(const S: string; const Choices: array of string): Integer;
function AnsiMatchStr(const S: string; const Choices: array of string): Boolean;
function AnsiMatchText(const S: string; const Choices: array of string): Boolean;
{ In Pattern, `*` stands for any characters and `?` for any one. }
function IsWild(S, Pattern: string; IgnoreCase: Boolean): Boolean;
{ Runs of digits compare as numbers. }
function NaturalCompareText(const A, B: string): Integer;
function Soundex(const S: string; Size: Integer = 4): string;
function ResemblesText(const A, B: string): Boolean;
function AnsiResemblesText(const A, B: string): Boolean;

type
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSearchOptions = set of TStringSearchOption;
  TSoundexLength = 1..MaxInt;
function SoundexSimilar(const A, B: string; Size: Integer = 4): Boolean;
function SoundexCompare(const A, B: string; Size: Integer = 4): Integer;
function SoundexProc(const A, B: string): Boolean;
{ Where the pattern starts, in which `?` is any character, or 0. }
function FindPart(const Pattern, S: string): SizeInt;
{ Looks after the selection under soDown, or else before it. Nil if it is not there. }
function SearchBuf(Buffer: PChar; Size, SelectionStart, SelectionLength: SizeInt; const Wanted: string;
  Options: TStringSearchOptions = [soDown]): PChar;
