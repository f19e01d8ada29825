{ TReader: makes components, and sets their properties, from a stream. }

type
  TFindMethodEvent = procedure(Reader: TReader; const MethodName: string; var Address: CodePointer;
    var Error: Boolean) of object;
  TSetMethodPropertyEvent = procedure(Reader: TReader; Instance: TPersistent; PropInfo: PPropInfo;
    const TheMethodName: string; var Handled: Boolean) of object;
  TSetNameEvent = procedure(Reader: TReader; Component: TComponent; var Name: string) of object;
  TReferenceNameEvent = procedure(Reader: TReader; var Name: string) of object;
  TAncestorNotFoundEvent = procedure(Reader: TReader; const ComponentName: string; ComponentClass: TPersistentClass;
    var Component: TComponent) of object;
  TReadComponentsProc = procedure(Component: TComponent) of object;
  TReaderError = procedure(Reader: TReader; const Message: string; var Handled: Boolean) of object;
  TPropertyNotFoundEvent = procedure(Reader: TReader; Instance: TPersistent; var PropName: string; IsPath: Boolean;
    var Handled, Skip: Boolean) of object;
  TFindComponentClassEvent = procedure(Reader: TReader; const ClassName: string;
    var ComponentClass: TComponentClass) of object;
  TCreateComponentEvent = procedure(Reader: TReader; ComponentClass: TComponentClass;
    var Component: TComponent) of object;

  TReader = class(TFiler)
  private type
    TReference = record
      Root: TComponent;
      Instance: TPersistent;
      Prop: PPropInfo;
      Path: string;
      function RootName: string;
      function PathInRoot: string;
      function IsFrom(ARoot: TComponent; const ARootName: string): Boolean;
      { False if there is no target. }
      function PointAt(Target: TComponent): Boolean;
    end;
  private
    FDriver: TAbstractObjectReader;
    FOwner, FParent: TComponent;
    FReferences: array of TReference;
    FLoaded: TFPList;
    FPropName: string;
    FCanHandleExceptions: Boolean;
    FOnError: TReaderError;
    FOnPropertyNotFound: TPropertyNotFoundEvent;
    FOnFindMethod: TFindMethodEvent;
    FOnSetMethodProperty: TSetMethodPropertyEvent;
    FOnSetName: TSetNameEvent;
    FOnReferenceName: TReferenceNameEvent;
    FOnAncestorNotFound: TAncestorNotFoundEvent;
    FOnCreateComponent: TCreateComponentEvent;
    FOnFindComponentClass: TFindComponentClassEvent;
    FOnReadStringProperty: TReadWriteStringPropertyEvent;
    function FindComponentClass(const AClassName: string): TComponentClass;
    function FindInherited(const AClassName, Name: string): TComponent;
    function NewComponent(const AClassName: string; IsInline: Boolean): TComponent;
    procedure StartLoading(Component: TComponent);
    procedure ReadProperties(Instance: TPersistent);
    procedure ReadPath(Instance: TPersistent; const Path: string);
    function SkipsMissing(Instance: TPersistent; IsPath: Boolean): Boolean;
    procedure ReadMethod(Instance: TPersistent; Prop: PPropInfo);
    procedure ReadReference(Instance: TPersistent; Prop: PPropInfo);
    function ReadNamedInteger(IntegerType: PTypeInfo): Int64;
  protected
    function CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectReader; virtual;
    { Whether OnError has dealt with it. }
    function Error(const Message: string): Boolean; virtual;
    function FindMethod(ARoot: TComponent; const AMethodName: string): CodePointer; virtual;
    procedure ReadProperty(AInstance: TPersistent);
    procedure ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
    procedure PropertyError;
    procedure ReadData(Instance: TComponent);
    property PropName: string read FPropName;
    property CanHandleExceptions: Boolean read FCanHandleExceptions;
  public
    constructor Create(Stream: TStream; BufSize: Integer);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: string; AReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
      override;
    procedure DefineBinaryProperty(const Name: string; AReadData, WriteData: TStreamProc; HasData: Boolean); override;
    procedure BeginReferences;
    procedure FixupReferences;
    procedure EndReferences;
    function ReadRootComponent(ARoot: TComponent): TComponent;
    function ReadComponent(Component: TComponent): TComponent;
    procedure ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
    procedure ReadCollection(Collection: TCollection);
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure CheckValue(Value: TValueType);
    procedure CopyValue(Writer: TWriter);
    function EndOfList: Boolean;
    procedure ReadListBegin;
    procedure ReadListEnd;
    procedure Read(var Buffer; Count: LongInt); virtual;
    procedure ReadSignature;
    function ReadBoolean: Boolean;
    function ReadChar: Char;
    function ReadWideChar: WideChar;
    function ReadUnicodeChar: UnicodeChar;
    function ReadFloat: Extended;
    function ReadSingle: Single;
    function ReadDate: TDateTime;
    function ReadCurrency: Currency;
    function ReadIdent: string;
    function ReadInteger: LongInt;
    function ReadInt64: Int64;
    function ReadSet(EnumType: Pointer): Integer;
    function ReadString: string;
    function ReadWideString: WideString;
    function ReadUnicodeString: UnicodeString;
    function ReadVariant: Variant;
    property Driver: TAbstractObjectReader read FDriver;
    property Owner: TComponent read FOwner write FOwner;
    property Parent: TComponent read FParent write FParent;
    property OnError: TReaderError read FOnError write FOnError;
    property OnPropertyNotFound: TPropertyNotFoundEvent read FOnPropertyNotFound write FOnPropertyNotFound;
    property OnFindMethod: TFindMethodEvent read FOnFindMethod write FOnFindMethod;
    property OnSetMethodProperty: TSetMethodPropertyEvent read FOnSetMethodProperty write FOnSetMethodProperty;
    property OnSetName: TSetNameEvent read FOnSetName write FOnSetName;
    property OnReferenceName: TReferenceNameEvent read FOnReferenceName write FOnReferenceName;
    property OnAncestorNotFound: TAncestorNotFoundEvent read FOnAncestorNotFound write FOnAncestorNotFound;
    property OnCreateComponent: TCreateComponentEvent read FOnCreateComponent write FOnCreateComponent;
    property OnFindComponentClass: TFindComponentClassEvent read FOnFindComponentClass write FOnFindComponentClass;
    property OnReadStringProperty: TReadWriteStringPropertyEvent read FOnReadStringProperty
      write FOnReadStringProperty;
  end;
