{ Streams, and those on files. A descendant overrides either Seek, and either SetSize. }

const
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  fmCreate = $FF00;
  fmOpenRead = SysUtils.fmOpenRead;
  fmOpenWrite = SysUtils.fmOpenWrite;
  fmOpenReadWrite = SysUtils.fmOpenReadWrite;

type
  TSeekOrigin = (soBeginning, soCurrent, soEnd);

  TStream = class
  private
    { Each Seek calls the other, and this tells that neither was overridden. }
    FIsSeeking: Boolean;
  protected
    procedure InvalidSeek; virtual;
    function GetPosition: Int64; virtual;
    procedure SetPosition(const NewPosition: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    procedure SetSize(NewSize: LongInt); virtual; overload;
    procedure SetSize(const NewSize: Int64); virtual; overload;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
    procedure Discard(const Count: Int64);
    { For a stream that can only go on: reads up to the place asked for. Pos is where it is now. }
    procedure FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual; overload;
    function Write(const Buffer; Count: LongInt): LongInt; virtual; overload;
    function Seek(Offset: LongInt; Origin: Word): LongInt; virtual; overload;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual; overload;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    { A Count of 0 copies all of Source. }
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadComponent(Instance: TComponent): TComponent;
    function ReadComponentRes(Instance: TComponent): TComponent;
    procedure WriteComponent(Instance: TComponent);
    procedure WriteComponentRes(const ResName: string; Instance: TComponent);
    { Writes only what differs from Ancestor. }
    procedure WriteDescendent(Instance, Ancestor: TComponent);
    procedure WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
    procedure ReadResHeader;
    procedure WriteResourceHeader(const ResName: string; var FixupInfo: Integer);
    { Fills in the size of what was written since the header. }
    procedure FixupResourceHeader(FixupInfo: Integer);
    function ReadByte: Byte;
    function ReadWord: Word;
    function ReadDWord: Cardinal;
    function ReadQWord: QWord;
    function ReadAnsiString: string;
    procedure WriteByte(Value: Byte);
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: Cardinal);
    procedure WriteQWord(Value: QWord);
    procedure WriteAnsiString(const S: string); virtual;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  IStreamPersist = interface
    ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  TOwnerStream = class(TStream)
  protected
    FOwner: Boolean;
    FSource: TStream;
  public
    constructor Create(ASource: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); override;
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
  public
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal = &666);
    destructor Destroy; override;
    function Flush: Boolean;
    property FileName: string read FFileName;
  end;
