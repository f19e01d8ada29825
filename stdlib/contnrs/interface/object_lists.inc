{ Lists of objects, which free those that they own, and lists of classes. }

type
  TObjectListCallback = procedure(Data: TObject; Argument: Pointer) of object;
  TObjectListStaticCallback = procedure(Data: TObject; Argument: Pointer);

  TFPObjectList = class
  private
    FList: TFPList;
    FOwnsObjects: Boolean;
    function GetCount: Integer;
    procedure SetCount(Value: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(Value: Integer);
    procedure Release(Item: TObject);
  protected
    function GetItem(Index: Integer): TObject; inline;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    function Add(Item: TObject): Integer;
    procedure Assign(Source: TFPObjectList);
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function Expand: TFPObjectList;
    function Extract(Item: TObject): TObject;
    function Remove(Item: TObject): Integer;
    function IndexOf(Item: TObject): Integer;
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: Integer = 0): Integer;
    procedure Insert(Index: Integer; Item: TObject);
    function First: TObject;
    function Last: TObject;
    function GetEnumerator: TFPListEnumerator;
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
    procedure ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property List: TFPList read FList;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectList = class(TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Extract(Item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: Integer = 0): Integer;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { A component that is freed leaves the list. }
  TComponentList = class(TObjectList)
  private type
    TWatcher = class(TComponent)
    public
      List: TComponentList;
      procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    end;
  private
    FWatcher: TWatcher;
    function GetComponent(Index: Integer): TComponent;
    procedure SetComponent(Index: Integer; Item: TComponent);
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    destructor Destroy; override;
    function First: TComponent;
    function Last: TComponent;
    property Items[Index: Integer]: TComponent read GetComponent write SetComponent; default;
  end;

  TClassList = class(TList)
  private
    function GetClass(Index: Integer): TClass;
    procedure SetClass(Index: Integer; Item: TClass);
  public
    function First: TClass;
    function Last: TClass;
    property Items[Index: Integer]: TClass read GetClass write SetClass; default;
  end;
