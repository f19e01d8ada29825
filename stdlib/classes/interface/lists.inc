{ Lists on TFPList: one that tells its descendants of changes, one with a lock, and one of interfaces. }

type
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListEnumerator = TFPListEnumerator;

  TList = class(TObject, IFPObserved)
  private
    FObservers: TObserverSet;
    FList: TFPList;
    function GetCapacity: Integer;
    function GetCount: Integer;
    function GetList: PPointerList;
    procedure Announce(Item: Pointer; Action: TListNotification);
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
    procedure Grow; virtual;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
    class procedure Error(const Msg: string; Data: PtrInt); virtual;
    function Add(Item: Pointer): Integer;
    procedure AddList(Other: TList);
    procedure Assign(ListA: TList; Operation: TListAssignOp = laCopy; ListB: TList = nil);
    procedure Clear; virtual;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function Expand: TList;
    function Extract(Item: Pointer): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;

  TThreadList = class
  private
    FList: TList;
    FDuplicates: TDuplicates;
    FLock: TRTLCriticalSection;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList;
    procedure UnlockList;
    procedure Add(Item: Pointer);
    procedure Clear;
    procedure Remove(Item: Pointer);
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    function Add(Item: IUnknown): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function Last: IUnknown;
    function IndexOf(const Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Remove(Item: IUnknown): Integer;
    procedure Lock;
    procedure Unlock;
    property Count: Integer read GetCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TInterfaceListEnumerator = class(TFPListEnumerator)
    function GetCurrent: IUnknown;
    property Current: IUnknown read GetCurrent;
  end;

  { Threads that share one must hold its Lock. }
  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private type
    TCountingList = class(TList)
    protected
      procedure Notify(Item: Pointer; Action: TListNotification); override;
    end;
  private
    FList: TList;
    FLock: TRTLCriticalSection;
  protected
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
    procedure SetCount(NewCount: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    function Expand: TInterfaceList;
    property Capacity: Integer read GetCapacity write SetCapacity;
    function Add(Item: IUnknown): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function Last: IUnknown;
    function GetEnumerator: TInterfaceListEnumerator;
    function IndexOf(const Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Remove(Item: IUnknown): Integer;
    procedure Lock;
    procedure Unlock;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;
