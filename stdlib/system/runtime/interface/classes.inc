{ TObject, and the tables of a class. }

const
  vmtInstanceSize = 0;
  vmtParent = 2 * SizeOf(Pointer);
  vmtClassName = 3 * SizeOf(Pointer);
  vmtDynamicTable = 4 * SizeOf(Pointer);
  vmtMethodTable = 5 * SizeOf(Pointer);
  vmtFieldTable = 6 * SizeOf(Pointer);
  vmtTypeInfo = 7 * SizeOf(Pointer);
  vmtInitTable = 8 * SizeOf(Pointer);
  vmtIntfTable = 10 * SizeOf(Pointer);
  vmtMsgStrPtr = 11 * SizeOf(Pointer);
  vmtMethodStart = 12 * SizeOf(Pointer);
  vmtDestroy = vmtMethodStart;
  vmtNewInstance = vmtMethodStart + SizeOf(CodePointer);
  vmtFreeInstance = vmtMethodStart + 2 * SizeOf(CodePointer);
  vmtSafeCallException = vmtMethodStart + 3 * SizeOf(CodePointer);
  vmtDefaultHandler = vmtMethodStart + 4 * SizeOf(CodePointer);
  vmtAfterConstruction = vmtMethodStart + 5 * SizeOf(CodePointer);
  vmtBeforeDestruction = vmtMethodStart + 6 * SizeOf(CodePointer);
  vmtDefaultHandlerStr = vmtMethodStart + 7 * SizeOf(CodePointer);
  vmtDispatch = vmtMethodStart + 8 * SizeOf(CodePointer);
  vmtDispatchStr = vmtMethodStart + 9 * SizeOf(CodePointer);
  vmtEquals = vmtMethodStart + 10 * SizeOf(CodePointer);
  vmtGetHashCode = vmtMethodStart + 11 * SizeOf(CodePointer);
  vmtToString = vmtMethodStart + 12 * SizeOf(CodePointer);

type
  PMethod = ^TMethod;
  TMethod = record
    Code: CodePointer;
    Data: Pointer;
  end;

  PGuid = ^TGuid;
  TGuid = packed record
    case Integer of
      1: (Data1: DWord; Data2, Data3: Word; Data4: array[0..7] of Byte);
      2: (D1: DWord; D2, D3: Word; D4: array[0..7] of Byte);
      3: (time_low: DWord; time_mid, time_hi_and_version: Word; clock_seq_hi_and_reserved, clock_seq_low: Byte;
        node: array[0..5] of Byte);
  end;

{$push}{$packenum 1}
  { The compiler uses two: a table pointer at IOffset in the instance, or a function IGetter of the instance. }
  TInterfaceEntryType = (etStandard, etVirtualMethodResult, etStaticMethodResult, etFieldValue, etVirtualMethodClass,
    etStaticMethodClass, etFieldValueClass);
{$pop}

  PInterfaceEntry = ^TInterfaceEntry;
  TInterfaceEntry = record
    { Nil for a CORBA interface. }
    IID: PGuid;
    VTable: Pointer;
    case Boolean of
      False: (IOffset: SizeUInt; IIDStr: PShortString; IType: TInterfaceEntryType);
      True: (IGetter: function(Instance: Pointer): Pointer);
  end;

  PInterfaceTable = ^TInterfaceTable;
  TInterfaceTable = record
    EntryCount: SizeUInt;
    Entries: array[0..0] of TInterfaceEntry;
  end;

  PMsgStrTable = ^TMsgStrTable;
  TMsgStrTable = record
    Name: PShortString;
    Method: CodePointer;
  end;

  PStringMessageTable = ^TStringMessageTable;
  TStringMessageTable = record
    Count: LongInt;
    MsgStrTable: array[0..0] of TMsgStrTable;
  end;

  PVmt = ^TVmt;
  PPVmt = ^PVmt;
  TVmt = record
    vInstanceSize, vInstanceSize2: SizeInt;
    { The address of vParent, or nil. }
    vParentRef: PPVmt;
    vClassName: PShortString;
    vDynamicTable, vMethodTable, vFieldTable, vTypeInfo, vInitTable: Pointer;
    vParent: PVmt;
    vIntfTable: PInterfaceTable;
    vMsgStrPtr: PStringMessageTable;
    vDestroy, vNewInstance, vFreeInstance, vSafeCallException, vDefaultHandler, vAfterConstruction, vBeforeDestruction,
      vDefaultHandlerStr, vDispatch, vDispatchStr, vEquals, vGetHashCode, vToString: CodePointer;
  end;

  TObject = class;
  TClass = class of TObject;
  PClass = ^TClass;

  { The virtual methods are in the order of the vmt constants, on which compiled code relies. }
  TObject = class
  public
    constructor Create;
    destructor Destroy; virtual;
    class function NewInstance: TObject; virtual;
    procedure FreeInstance; virtual;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult; virtual;
    procedure DefaultHandler(var Message); virtual;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    procedure DefaultHandlerStr(var Message); virtual;
    procedure Dispatch(var Message); virtual;
    procedure DispatchStr(var Message); virtual;
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    function ToString: AnsiString; virtual;

    procedure Free;
    class function InitInstance(Instance: Pointer): TObject;
    procedure CleanupInstance;
    class function ClassType: TClass; inline;
    class function ClassInfo: Pointer;
    class function ClassName: ShortString;
    class function ClassNameIs(const Name: ShortString): Boolean;
    class function ClassParent: TClass; inline;
    class function InstanceSize: SizeInt; inline;
    class function InheritsFrom(AClass: TClass): Boolean;
    class function UnitName: AnsiString;
    class function QualifiedClassName: AnsiString;
    class function StringMessageTable: PStringMessageTable;
    class function MethodAddress(const Name: ShortString): CodePointer;
    class function MethodName(Address: CodePointer): ShortString;
    function FieldAddress(const Name: ShortString): Pointer;

    function GetInterface(const IID: TGuid; out Obj): Boolean;
    function GetInterface(const IIDStr: ShortString; out Obj): Boolean;
    function GetInterfaceByStr(const IIDStr: ShortString; out Obj): Boolean;
    { As GetInterface, but the reference is not counted. }
    function GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
    class function GetInterfaceEntry(const IID: TGuid): PInterfaceEntry;
    class function GetInterfaceEntryByStr(const IIDStr: ShortString): PInterfaceEntry;
    class function GetInterfaceTable: PInterfaceTable;
  end;

{ Hands a message to its handler in From or an ancestor, or else to their default handler. }
procedure PxxDispatch(Instance: TObject; From: TClass; Number: DWord; var Message);
procedure PxxDispatch(Instance: TObject; From: TClass; const Name: ShortString; var Message);
{ Run-time error 210 unless there is the address of a VMT at the offset. }
procedure PxxCheckObject(Instance: Pointer; VmtOffset: SizeInt);
