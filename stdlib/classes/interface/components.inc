{ Named objects in a tree of owners, which hear of each other's end. }

type
  TComponentClass = class of TComponent;
  TComponentName = type string;
  TOperation = (opInsert, opRemove);
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor, csUpdating,
    csFixups, csFreeNotification, csInline, csDesignInstance);
  TComponentStyle = set of (csInheritable, csCheckPropAvail, csSubComponent, csTransient);
  TGetChildProc = procedure(Child: TComponent) of object;

  IInterfaceComponentReference = interface
    ['{3FEEC8E1-E400-4A24-BCAC-1F01476439B1}']
    function GetComponent: TComponent;
  end;

  IDesignerNotify = interface
    ['{B971E807-E3A6-11D1-AAB1-00C04FB16FBC}']
    procedure Modified;
    procedure Notification(AnObject: TPersistent; Operation: TOperation);
  end;

  { An object that stands in for a component wherever the component is used as an interface. }
  IVCLComObject = interface
    ['{E07892A0-F52F-11CF-BD2F-0020AF0E5B81}']
    function GetTypeInfoCount(out Count: Integer): HResult; stdcall;
    function GetTypeInfo(Index, LocaleID: Integer; out Info): HResult; stdcall;
    function GetIDsOfNames(const IID: TGuid; Names: Pointer; NameCount, LocaleID: Integer; DispIDs: Pointer): HResult;
      stdcall;
    function Invoke(DispID: Integer; const IID: TGuid; LocaleID: Integer; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
    procedure FreeOnRelease;
  end;

  TComponentEnumerator = class(TFPListEnumerator)
    constructor Create(Component: TComponent);
    function GetCurrent: TComponent;
    property Current: TComponent read GetCurrent;
  end;

  TComponent = class(TPersistent, IUnknown, IInterfaceComponentReference)
  private
    FDesignInfo: LongInt;
    FVCLComObject: Pointer;
    FOwner: TComponent;
    FName: TComponentName;
    FTag: PtrInt;
    FComponents, FWatchers: TFPList;
    FComponentState: TComponentState;
    function IInterfaceComponentReference.GetComponent = Itself;
    function Itself: TComponent;
    function Owned: TFPList;
    function GetComponent(Index: Integer): TComponent;
    function GetComponentCount: Integer;
    function GetComponentIndex: Integer;
    procedure SetComponentIndex(Value: Integer);
    procedure Forget(Watcher: TComponent);
    { Sets or clears the owner's published field of this name. }
    procedure SetReference(Value: TComponent);
    procedure SetState(Flags: TComponentState; IsOn: Boolean);
    function GetComObject: IUnknown;
    procedure ReadLeft(Reader: TReader);
    procedure ReadTop(Reader: TReader);
    procedure WriteLeft(Writer: TWriter);
    procedure WriteTop(Writer: TWriter);
  protected
    FComponentStyle: TComponentStyle;
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
    function GetTypeInfoCount(out Count: Integer): HResult; stdcall;
    function GetTypeInfo(Index, LocaleID: Integer; out Info): HResult; stdcall;
    function GetIDsOfNames(const IID: TGuid; Names: Pointer; NameCount, LocaleID: Integer; DispIDs: Pointer): HResult;
      stdcall;
    function Invoke(DispID: Integer; const IID: TGuid; LocaleID: Integer; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
    procedure DefineProperties(Filer: TFiler); override;
    function GetChildOwner: TComponent; virtual;
    function GetChildParent: TComponent; virtual;
    procedure ReadState(Reader: TReader); virtual;
    procedure SetAncestor(Value: Boolean);
    procedure SetChildOrder(Child: TComponent; Order: Integer); virtual;
    procedure SetDesigning(Value: Boolean; SetChildren: Boolean = True);
    procedure SetDesignInstance(Value: Boolean);
    procedure SetInline(Value: Boolean);
    procedure ValidateContainer(AComponent: TComponent); virtual;
    procedure ValidateInsert(AComponent: TComponent); virtual;
    procedure ChangeName(const NewName: TComponentName);
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); virtual;
    function GetOwner: TPersistent; override;
    procedure Loaded; virtual;
    procedure Loading; virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); virtual;
    procedure SetName(const NewName: TComponentName); virtual;
    procedure SetParentComponent(Value: TComponent); virtual;
    procedure Updating; virtual;
    procedure Updated; virtual;
    procedure ValidateRename(AComponent: TComponent; const CurName, NewName: string); virtual;
  public
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    procedure DestroyComponents;
    procedure Destroying;
    function FindComponent(const AName: string): TComponent;
    procedure FreeNotification(AComponent: TComponent);
    procedure RemoveFreeNotification(AComponent: TComponent);
    function GetEnumerator: TComponentEnumerator;
    function GetNamePath: string; override;
    function GetParentComponent: TComponent; virtual;
    function HasParent: Boolean; virtual;
    procedure InsertComponent(AComponent: TComponent);
    procedure RemoveComponent(AComponent: TComponent);
    procedure SetSubComponent(IsSubComponent: Boolean);
    procedure WriteState(Writer: TWriter); virtual;
    function ExecuteAction(Action: TBasicAction): Boolean; virtual;
    function UpdateAction(Action: TBasicAction): Boolean; virtual;
    procedure FreeOnRelease;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult; override;
    function IsImplementorOf(const Intf: IInterface): Boolean;
    procedure ReferenceInterface(const Intf: IInterface; Operation: TOperation);
    property ComObject: IUnknown read GetComObject;
    property VCLComObject: Pointer read FVCLComObject write FVCLComObject;
    { Where a designer shows it: the left in the low half, the top in the high one. }
    property DesignInfo: LongInt read FDesignInfo write FDesignInfo;
    property Components[Index: Integer]: TComponent read GetComponent;
    property ComponentCount: Integer read GetComponentCount;
    property ComponentIndex: Integer read GetComponentIndex write SetComponentIndex;
    property ComponentState: TComponentState read FComponentState;
    property ComponentStyle: TComponentStyle read FComponentStyle;
    property Owner: TComponent read FOwner;
  published
    property Name: TComponentName read FName write SetName stored False;
    property Tag: PtrInt read FTag write FTag default 0;
  end;

var
  CreateVCLComObjectProc: procedure(Component: TComponent);
  { Set by a designer, to hear what a package offers. }
  RegisterComponentsProc: procedure(const Page: string; ComponentClasses: array of TComponentClass);
  RegisterNoIconProc: procedure(ComponentClasses: array of TComponentClass);

procedure RegisterComponents(const Page: string; ComponentClasses: array of TComponentClass);
procedure RegisterNoIcon(ComponentClasses: array of TComponentClass);
