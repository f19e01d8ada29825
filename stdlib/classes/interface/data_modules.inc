{ TDataModule: a root for components that show nothing. }

type
  { Loads the stored state of a class, and returns whether there was one. }
  TInitComponentHandler = function(Instance: TComponent; RootAncestor: TClass): Boolean;

  TDataModule = class(TComponent)
  private
    { The left, the top, the width, the height and the resolution in a designer. }
    FDesignOffset, FDesignSize: TPoint;
    FDesignPPI: Integer;
    FOnCreate, FOnDestroy: TNotifyEvent;
    FOldCreateOrder: Boolean;
    FDefined: PInteger;
    procedure ReadDefined(Reader: TReader);
    procedure WriteDefined(Writer: TWriter);
  protected
    procedure DoCreate; virtual;
    procedure DoDestroy; virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    function HandleCreateException: Boolean; virtual;
  public
    { A descendant's state must come from a registered handler. }
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent);
    constructor CreateNew(AOwner: TComponent; CreateMode: Integer); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property DesignOffset: TPoint read FDesignOffset write FDesignOffset;
    property DesignSize: TPoint read FDesignSize write FDesignSize;
    property DesignPPI: Integer read FDesignPPI write FDesignPPI;
  published
    property OnCreate: TNotifyEvent read FOnCreate write FOnCreate;
    property OnDestroy: TNotifyEvent read FOnDestroy write FOnDestroy;
    property OldCreateOrder: Boolean read FOldCreateOrder write FOldCreateOrder;
  end;
  TDataModuleClass = class of TDataModule;

var
  AddDataModule, RemoveDataModule: procedure(DataModule: TDataModule) of object;
  ApplicationHandleException: procedure(Sender: TObject) of object;
  ApplicationShowException: procedure(Failure: Exception) of object;

procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
