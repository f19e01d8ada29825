{ A string that grows in place. Indexes count from 0. }

type
  TStringBuilder = class
  private
    FData: AnsiString;
    FLength: Integer;
    procedure CheckRange(Index, Count: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(Size: Integer);
    procedure SetLength(Size: Integer);
    function GetChar(Index: Integer): Char;
    procedure SetChar(Index: Integer; C: Char);
  public
    constructor Create(ACapacity: Integer = 64);
    constructor Create(const Value: AnsiString);
    function Append(const Value: AnsiString): TStringBuilder;
    function Append(Value: Char): TStringBuilder;
    function Append(Value: Char; Count: Integer): TStringBuilder;
    function Append(const Value: AnsiString; Index, Count: Integer): TStringBuilder;
    function Append(Value: Int64): TStringBuilder;
    function Append(Value: Double): TStringBuilder;
    function Append(Value: Boolean): TStringBuilder;
    function Append(Value: TObject): TStringBuilder;
    function Append(const Pattern: AnsiString; const Args: array of const): TStringBuilder;
    function AppendFormat(const Pattern: AnsiString; const Args: array of const): TStringBuilder;
    function AppendLine(const Value: AnsiString = ''): TStringBuilder;
    function Insert(Index: Integer; const Value: AnsiString): TStringBuilder;
    function Remove(Index, Count: Integer): TStringBuilder;
    function Replace(const Old, New: AnsiString): TStringBuilder;
    procedure Clear;
    function ToString: AnsiString; override; overload;
    function ToString(Index, Count: Integer): AnsiString; overload;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Length: Integer read FLength write SetLength;
    property Chars[Index: Integer]: Char read GetChar write SetChar; default;
  end;
  TAnsiStringBuilder = TStringBuilder;
