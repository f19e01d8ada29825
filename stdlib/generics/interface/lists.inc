{ Generic lists. }

type
  TCustomList<T> = class(TEnumerableWithPointers<T>)
  private
    FOnNotify: TCollectionNotifyEvent<T>;
  protected
    FItems: TArray<T>;
    FLength: SizeInt;
    function NextSlot(var Slot: SizeInt): Boolean; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
    function GetCount: SizeInt; virtual;
    function GetCapacity: SizeInt;
    procedure SetCapacity(Value: SizeInt); virtual;
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
    { Item is a copy, as the caller's may be in the array that grows. }
    procedure InsertAt(Index: SizeInt; Item: T);
    function TakeAt(Index: SizeInt; Action: TCollectionNotification): T;
  public
    destructor Destroy; override;
    procedure Clear; virtual;
    procedure TrimExcess; virtual;
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  TList<T> = class(TCustomList<T>)
  private
    function GetItem(Index: SizeInt): T;
    procedure SetItem(Index: SizeInt; const Item: T);
    procedure SetCount(Value: SizeInt);
  protected
    FComparer: IComparer<T>;
  public
    constructor Create; overload;
    constructor Create(const Comparer: IComparer<T>); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    function Add(constref Item: T): SizeInt; virtual;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(Source: TEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; constref Item: T); virtual;
    procedure InsertRange(Index: SizeInt; const Values: array of T); overload;
    procedure InsertRange(Index: SizeInt; Source: TEnumerable<T>); overload;
    procedure Delete(Index: SizeInt);
    procedure DeleteRange(Index, ACount: SizeInt);
    function Remove(constref Item: T): SizeInt;
    function ExtractIndex(Index: SizeInt): T;
    function Extract(constref Item: T): T;
    procedure Exchange(Index1, Index2: SizeInt);
    procedure Move(Index, NewIndex: SizeInt);
    procedure Reverse;
    function First: T;
    function Last: T;
    function Contains(constref Item: T): Boolean;
    function IndexOf(constref Item: T): SizeInt;
    function LastIndexOf(constref Item: T): SizeInt;
    procedure Sort; overload;
    procedure Sort(const Comparer: IComparer<T>); overload;
    function BinarySearch(constref Item: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(constref Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean; overload;
    constructor Create(const Values: array of T); overload;
    procedure AddRange(const Source: IEnumerable<T>); overload;
    procedure InsertRange(Index: SizeInt; const Source: IEnumerable<T>); overload;
    function ExtractAt(Index: SizeInt): T;
    property Count: SizeInt read FLength write SetCount;
    { It may be longer than Count. }
    property List: TArray<T> read FItems;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  TCollectionSortStyle = (cssNone, cssUser, cssAuto);

  { Under cssAuto, Add finds the place of an item. }
  TSortedList<T> = class(TList<T>)
  private
    FDuplicates: TDuplicates;
    FSortStyle: TCollectionSortStyle;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TCollectionSortStyle);
  public
    procedure AfterConstruction; override;
    function Add(constref Item: T): SizeInt; override;
    procedure Insert(Index: SizeInt; constref Item: T); override;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TCollectionSortStyle read FSortStyle write SetSortStyle;
  end;

  TObjectList<T: class> = class(TList<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TThreadList<T> = class
  private
    FList: TList<T>;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList<T>;
    procedure UnlockList;
    procedure Add(constref Item: T);
    procedure Remove(constref Item: T);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;
