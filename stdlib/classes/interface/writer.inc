{ TWriter: writes components, and those of their properties that differ from the default or from an ancestor. }

type
  TFindAncestorEvent = procedure(Writer: TWriter; Component: TComponent; const Name: string;
    var Ancestor, RootAncestor: TComponent) of object;
  TWriteMethodPropertyEvent = procedure(Writer: TWriter; Instance: TPersistent; PropInfo: PPropInfo;
    const MethodValue, DefMethodValue: TMethod; var Handled: Boolean) of object;

  TWriter = class(TFiler)
  private
    FDriver: TAbstractObjectWriter;
    FOwnsDriver: Boolean;
    FRootAncestor: TComponent;
    FPropertyPath: string;
    { The children of the ancestor of the component whose children are being written. }
    FAncestors: array of TComponent;
    FChildPosition, FAncestorPosition: Integer;
    FOnFindAncestor: TFindAncestorEvent;
    FOnWriteMethodProperty: TWriteMethodPropertyEvent;
    FOnWriteStringProperty: TReadWriteStringPropertyEvent;
    procedure AddAncestor(Component: TComponent);
    procedure WriteData(Instance: TComponent);
    function IsChanged(Instance, Base: TPersistent; Prop: PPropInfo): Boolean;
    procedure WriteOrdinal(Kind: PTypeInfo; Value: Int64);
    procedure WriteStringProperty(Instance, Base: TPersistent; Prop: PPropInfo);
    procedure WriteMethodProperty(Instance, Base: TPersistent; Prop: PPropInfo);
    procedure WriteObjectProperty(Instance, Base: TPersistent; Prop: PPropInfo);
    procedure WriteReference(Prop: PPropInfo; Target, BaseTarget: TComponent);
    procedure WriteInside(Prop: PPropInfo; Inner, Base: TPersistent);
    function PathTo(Component, From: TComponent): string;
  protected
    function CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectWriter; virtual;
    procedure SetRoot(ARoot: TComponent); override;
    procedure WriteBinary(AWriteData: TStreamProc);
    procedure WriteProperty(Instance: TPersistent; PropInfo: Pointer);
    procedure WriteProperties(Instance: TPersistent);
    procedure WriteChildren(Component: TComponent);
  public
    constructor Create(ADriver: TAbstractObjectWriter);
    constructor Create(Stream: TStream; BufSize: Integer);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: string; ReadData: TReaderProc; AWriteData: TWriterProc; HasData: Boolean);
      override;
    procedure DefineBinaryProperty(const Name: string; ReadData, AWriteData: TStreamProc; HasData: Boolean); override;
    procedure WriteRootComponent(ARoot: TComponent);
    procedure WriteDescendent(ARoot, AAncestor: TComponent);
    procedure WriteComponent(Component: TComponent);
    procedure WriteCollection(Value: TCollection);
    procedure Write(const Buffer; Count: LongInt); virtual;
    procedure WriteSignature;
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteBoolean(Value: Boolean);
    procedure WriteChar(Value: Char);
    procedure WriteWideChar(Value: WideChar);
    procedure WriteFloat(const Value: Extended);
    procedure WriteSingle(const Value: Single);
    procedure WriteDate(const Value: TDateTime);
    procedure WriteCurrency(const Value: Currency);
    procedure WriteIdent(const Ident: string);
    procedure WriteInteger(Value: Int64);
    procedure WriteSet(Value: LongInt; SetType: Pointer);
    procedure WriteString(const Value: string);
    procedure WriteWideString(const Value: WideString);
    procedure WriteUnicodeString(const Value: UnicodeString);
    procedure WriteVariant(const Value: Variant);
    property Driver: TAbstractObjectWriter read FDriver;
    property PropertyPath: string read FPropertyPath;
    property RootAncestor: TComponent read FRootAncestor write FRootAncestor;
    property OnFindAncestor: TFindAncestorEvent read FOnFindAncestor write FOnFindAncestor;
    property OnWriteMethodProperty: TWriteMethodPropertyEvent read FOnWriteMethodProperty
      write FOnWriteMethodProperty;
    property OnWriteStringProperty: TReadWriteStringPropertyEvent read FOnWriteStringProperty
      write FOnWriteStringProperty;
  end;
