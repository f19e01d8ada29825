{ Streams in memory. }

type
  TCustomMemoryStream = class(TStream)
  private
    FMemory: Pointer;
    FSize, FPosition: PtrInt;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
    procedure SetPointer(Block: Pointer; ASize: PtrInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read FMemory;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  private
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SetSize(const NewSize: Int64); override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
  end;

  TBytesStream = class(TMemoryStream)
  private
    FBytes: TBytes;
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
  public
    constructor Create(const ABytes: TBytes); virtual; overload;
    { It may be longer than Size. }
    property Bytes: TBytes read FBytes;
  end;

  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    function GetDataString: string;
    function GetUnicodeDataString: UnicodeString;
    procedure Start(AEncoding: TEncoding; Owns: Boolean);
    function TakeBytes(Count: LongInt): TBytes;
    procedure WriteBytes(const Encoded: TBytes);
  public
    constructor Create(const ABytes: TBytes); override; overload;
    constructor Create(const S: string = ''); overload;
    constructor Create(const S: string; AEncoding: TEncoding; Owns: Boolean = True); overload;
    constructor Create(const S: string; CodePage: Integer); overload;
    constructor Create(const S: UnicodeString); overload;
    constructor Create(const S: UnicodeString; AEncoding: TEncoding; Owns: Boolean = True); overload;
    constructor CreateRaw(const S: RawByteString);
    destructor Destroy; override;
    function ReadString(Count: LongInt): string;
    function ReadAnsiString(Count: LongInt): AnsiString; overload;
    procedure WriteAnsiString(const S: AnsiString); override;
    function ReadUnicodeString(Count: LongInt): UnicodeString;
    procedure WriteString(const S: string);
    procedure WriteUnicodeString(const S: UnicodeString);
    property DataString: string read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property Encoding: TEncoding read FEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
  end;

  TRawByteStringStream = class(TBytesStream)
  public
    constructor Create(const Data: RawByteString); overload;
    function DataString: RawByteString;
    function ReadString(Count: LongInt): RawByteString;
    procedure WriteString(const S: RawByteString);
  end;
