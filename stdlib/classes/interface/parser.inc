{ TParser: the tokens of the text form of components. }

const
  toEOF = Char(0);
  toSymbol = Char(1);
  toString = Char(2);
  toInteger = Char(3);
  toFloat = Char(4);
  toWString = Char(5);

type
  TParser = class
  private
    FText: RawByteString;
    { Both count from 1; FNext is the first character that no token has taken. }
    FStart, FNext: SizeInt;
    FLine: Integer;
    FToken, FFloatType: Char;
    FBytes: string;
    FWide: UnicodeString;
    function Peek(Ahead: Integer = 0): Char;
    procedure Skip(const Chars: TSysCharSet);
    procedure ScanNumber;
    procedure ScanString;
  public
    constructor Create(Stream: TStream);
    procedure CheckToken(Expected: Char);
    procedure CheckTokenSymbol(const S: string);
    procedure Error(const Ident: string);
    procedure ErrorFmt(const Ident: string; const Args: array of const);
    procedure ErrorStr(const Message: string);
    procedure HexToBinary(Stream: TStream);
    function NextToken: Char;
    function SourcePos: LongInt;
    { The symbol, and those that follow it after points. }
    function TokenComponentIdent: string;
    function TokenFloat: Extended;
    function TokenInt: Int64;
    function TokenString: string;
    function TokenWideString: WideString;
    function TokenSymbolIs(const S: string): Boolean;
    { The letter after a float: s, c or d for a Single, a Currency or a date. }
    property FloatType: Char read FFloatType;
    property SourceLine: Integer read FLine;
    property Token: Char read FToken;
  end;
