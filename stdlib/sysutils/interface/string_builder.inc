{ A string that grows in place. Indexes count from 0. Macros name the class, its strings their
  characters, and the directive that ToString needs. }

type
  TBuilder = class
  private
    FData: TText;
    FLength, FMaxCapacity: Integer;
    procedure CheckRange(Index, Count: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(Size: Integer);
    procedure SetLength(Size: Integer);
    function GetChar(Index: Integer): TLetter;
    procedure SetChar(Index: Integer; C: TLetter);
  public
    constructor Create(ACapacity: Integer = 64; AMaxCapacity: Integer = MaxInt);
    constructor Create(const Value: TText; ACapacity: Integer = 64);
    function Append(const Value: TText): TBuilder;
    function Append(Value: TLetter): TBuilder;
    function Append(Value: TLetter; Count: Integer): TBuilder;
    function Append(const Value: TText; Index, Count: Integer): TBuilder;
    function Append(Value: Int64): TBuilder;
    function Append(Value: Double): TBuilder;
    function Append(Value: Boolean): TBuilder;
    function Append(Value: TObject): TBuilder;
    function Append(const Pattern: TText; const Args: array of const): TBuilder;
    function AppendFormat(const Pattern: TText; const Args: array of const): TBuilder;
    function AppendLine(const Value: TText = ''): TBuilder;
    function Insert(Index: Integer; const Value: TText): TBuilder;
    function Remove(Index, Count: Integer): TBuilder;
    function Replace(const Old, New: TText): TBuilder;
    procedure Clear;
    function ToString: TText; Redeclared; overload;
    function ToString(Index, Count: Integer): TText; overload;
    function Append(Value: QWord): TBuilder;
    function Append(Value: Currency): TBuilder;
    function Insert(Index: Integer; const Value: TText; Count: Integer): TBuilder;
    function Insert(Index: Integer; Value: Int64): TBuilder;
    function Replace(const Old, New: TText; Index, Count: Integer): TBuilder;
    function EnsureCapacity(Size: Integer): Integer;
    procedure CopyTo(Index: Integer; var Target: array of TLetter; TargetIndex, Count: Integer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property MaxCapacity: Integer read FMaxCapacity;
    property Length: Integer read FLength write SetLength;
    property Chars[Index: Integer]: TLetter read GetChar write SetChar; default;
  end;
