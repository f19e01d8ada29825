{ The methods of strings. Their indexes count from 0, and -1 means not found. }

type
  {$push}{$scopedenums on}
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
  {$pop}

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): Char;
    function GetLength: SizeInt;
    function HasAt(Index: SizeInt; const Part: string): Boolean;
    class function AsStrings(const Letters: array of Char): TStringArray; static;
  public
    const Empty = '';
    class function Create(C: Char; Count: SizeInt): string; static;
    class function Compare(const A, B: string; IgnoreCase: Boolean = False): Integer; static;
    class function CompareOrdinal(const A, B: string): Integer; static;
    class function CompareText(const A, B: string): Integer; static;
    class function EndsText(const Part, S: string): Boolean; static;
    class function Format(const Pattern: string; const Args: array of const): string; static;
    class function IsNullOrEmpty(const S: string): Boolean; static;
    class function IsNullOrWhiteSpace(const S: string): Boolean; static;
    class function Join(const Separator: string; const Parts: array of string): string; static;
    class function LowerCase(const S: string): string; static;
    class function UpperCase(const S: string): string; static;
    class function Parse(Value: Int64): string; static;
    function CompareTo(const Other: string): Integer;
    function Contains(const Part: string): Boolean;
    function CountChar(C: Char): SizeInt;
    function Equals(const Other: string): Boolean;
    function Format(const Args: array of const): string;
    function StartsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function IndexOf(const Part: string; Start: SizeInt = 0): SizeInt;
    function IndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
    function IndexOfAny(const Letters: array of Char; Start: SizeInt = 0): SizeInt;
    function LastIndexOf(const Part: string; Start: SizeInt = High(SizeInt)): SizeInt;
    function LastIndexOfAny(const Letters: array of Char): SizeInt;
    function LastDelimiter(const Delimiters: string): SizeInt;
    function IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
    function IsEmpty: Boolean;
    function Insert(Index: SizeInt; const Part: string): string;
    function Remove(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Replace(const Old, New: string; Flags: TReplaceFlags = [rfReplaceAll]): string;
    function Substring(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function PadLeft(Width: SizeInt; Padding: Char = ' '): string;
    function PadRight(Width: SizeInt; Padding: Char = ' '): string;
    function QuotedString(Quote: Char = ''''): string;
    function DeQuotedString(Quote: Char = ''''): string;
    { A separator between QuoteStart and QuoteEnd separates nothing. A Count above 0 limits the parts. }
    function Split(const Separators: array of string; QuoteStart, QuoteEnd: Char; Count: SizeInt;
      Options: TStringSplitOptions): TStringArray;
    function Split(const Separators: array of string;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of string; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char; Quote: Char): TStringArray;
    function Split(const Separators: array of Char; QuoteStart, QuoteEnd: Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function ToBoolean: Boolean;
    function ToInteger: Integer;
    function ToInt64: Int64;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToCharArray: TCharArray;
    function ToLower: string;
    function ToUpper: string;
    function ToLowerInvariant: string;
    function ToUpperInvariant: string;
    function Trim: string;
    function TrimLeft: string;
    function TrimRight: string;
    function Trim(const Letters: array of Char): string;
    function TrimLeft(const Letters: array of Char): string;
    function TrimRight(const Letters: array of Char): string;
    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;
