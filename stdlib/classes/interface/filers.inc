{ What reading and writing components share. A filer walks the objects; its driver knows the format. }

const
  FilerSignature: array[1..4] of Char = 'TPF0';

type
  TValueType = (vaNull, vaList, vaInt8, vaInt16, vaInt32, vaExtended, vaString, vaIdent, vaFalse, vaTrue, vaBinary,
    vaSet, vaLString, vaNil, vaCollection, vaSingle, vaCurrency, vaDate, vaWString, vaInt64, vaUTF8String, vaUString,
    vaQWord);
  TFilerFlag = (ffInherited, ffChildPos, ffInline);
  TFilerFlags = set of TFilerFlag;
  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;
  TReadWriteStringPropertyEvent = procedure(Sender: TObject; const Instance: TPersistent; PropInfo: PPropInfo;
    var Content: string) of object;

  TFiler = class
  private
    FRoot, FLookupRoot: TComponent;
    FAncestor: TPersistent;
    FIgnoreChildren: Boolean;
  protected
    procedure SetRoot(ARoot: TComponent); virtual;
  public
    procedure DefineProperty(const Name: string; ReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
      virtual; abstract;
    procedure DefineBinaryProperty(const Name: string; ReadData, WriteData: TStreamProc; HasData: Boolean);
      virtual; abstract;
    procedure FlushBuffer; virtual; abstract;
    property Root: TComponent read FRoot write SetRoot;
    { The component whose names are in force: the root, or the inline component being walked. }
    property LookupRoot: TComponent read FLookupRoot;
    property Ancestor: TPersistent read FAncestor write FAncestor;
    property IgnoreChildren: Boolean read FIgnoreChildren write FIgnoreChildren;
  end;

  TAbstractObjectReader = class
  public
    procedure FlushBuffer; virtual;
    function NextValue: TValueType; virtual; abstract;
    function ReadValue: TValueType; virtual; abstract;
    procedure BeginRootComponent; virtual; abstract;
    procedure BeginComponent(var Flags: TFilerFlags; var AChildPos: Integer; var CompClassName, CompName: string);
      virtual; abstract;
    function BeginProperty: string; virtual; abstract;
    procedure Read(var Buffer; Count: LongInt); virtual; abstract;
    { Each of these follows a ReadValue. }
    procedure ReadBinary(const DestData: TMemoryStream); virtual; abstract;
    function ReadFloat: Extended; virtual; abstract;
    function ReadSingle: Single; virtual; abstract;
    function ReadDate: TDateTime; virtual; abstract;
    function ReadCurrency: Currency; virtual; abstract;
    function ReadIdent(ValueType: TValueType): string; virtual; abstract;
    function ReadInt8: ShortInt; virtual; abstract;
    function ReadInt16: SmallInt; virtual; abstract;
    function ReadInt32: LongInt; virtual; abstract;
    function ReadInt64: Int64; virtual; abstract;
    function ReadSet(EnumType: Pointer): Integer; virtual; abstract;
    procedure ReadSignature; virtual; abstract;
    function ReadStr: string; virtual; abstract;
    function ReadString(StringType: TValueType): string; virtual; abstract;
    function ReadWideString: WideString; virtual; abstract;
    function ReadUnicodeString: UnicodeString; virtual; abstract;
    procedure SkipComponent(SkipComponentInfos: Boolean); virtual; abstract;
    procedure SkipValue; virtual; abstract;
  end;

  TAbstractObjectWriter = class
  public
    procedure FlushBuffer; virtual;
    { EndList closes a collection and a list, and both the properties and the children of a component. }
    procedure BeginCollection; virtual; abstract;
    procedure BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: Integer); virtual; abstract;
    procedure BeginList; virtual; abstract;
    procedure EndList; virtual; abstract;
    procedure BeginProperty(const PropName: string); virtual; abstract;
    procedure EndProperty; virtual; abstract;
    procedure WriteSignature; virtual; abstract;
    procedure Write(const Buffer; Count: LongInt); virtual; abstract;
    procedure WriteBinary(const Buffer; Count: LongInt); virtual; abstract;
    procedure WriteBoolean(Value: Boolean); virtual; abstract;
    procedure WriteFloat(const Value: Extended); virtual; abstract;
    procedure WriteSingle(const Value: Single); virtual; abstract;
    procedure WriteDate(const Value: TDateTime); virtual; abstract;
    procedure WriteCurrency(const Value: Currency); virtual; abstract;
    procedure WriteIdent(const Ident: string); virtual; abstract;
    procedure WriteInteger(Value: Int64); virtual; abstract;
    procedure WriteUInt64(Value: QWord); virtual; abstract;
    procedure WriteVariant(const Value: Variant); virtual; abstract;
    procedure WriteMethodName(const Name: string); virtual; abstract;
    procedure WriteSet(Value: LongInt; SetType: Pointer); virtual; abstract;
    procedure WriteString(const Value: string); virtual; abstract;
    procedure WriteWideString(const Value: WideString); virtual; abstract;
    procedure WriteUnicodeString(const Value: UnicodeString); virtual; abstract;
  end;

function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
{ Whether the two would be written alike. }
function CollectionsEqual(C1, C2: TCollection): Boolean;
function CollectionsEqual(C1, C2: TCollection; Owner1, Owner2: TComponent): Boolean;
