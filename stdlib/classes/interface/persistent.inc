{ Objects that can be assigned and that publish properties, and the register of their classes. }

type
  {$push}{$M+}
  TPersistent = class(TObject, IFPObserved)
  private
    FObservers: TObserverSet;
  protected
    procedure DefineProperties(Filer: TFiler); virtual;
    procedure AssignTo(Target: TPersistent); virtual;
    function GetOwner: TPersistent; virtual;
  public
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); virtual;
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
    function GetNamePath: string; virtual;
  end;
  {$pop}
  TPersistentClass = class of TPersistent;

  { Puts an object's state back when it is freed. It owns Storage. }
  TRecall = class
  private
    FStorage, FReference: TPersistent;
  public
    constructor Create(AStorage, AReference: TPersistent);
    destructor Destroy; override;
    procedure Store;
    procedure Forget;
    property Reference: TPersistent read FReference;
  end;

  { References to it count as references to its owner. }
  TInterfacedPersistent = class(TPersistent, IInterface)
  private
    FOwnerInterface: Pointer;
  protected
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
    procedure AfterConstruction; override;
  end;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const AClasses: array of TPersistentClass);
procedure UnRegisterClass(AClass: TPersistentClass);
procedure UnRegisterClasses(const AClasses: array of TPersistentClass);
function GetClass(const Name: string): TPersistentClass;
function FindClass(const Name: string): TPersistentClass;
