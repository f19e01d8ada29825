{ Sets of any type, in a hash table or in order. }

type
  TCustomSet<T> = class(TEnumerableWithPointers<T>)
  private
    FOnNotify: TCollectionNotifyEvent<T>;
    procedure Notify(constref Item: T; Action: TCollectionNotification);
  protected
    { The members are the keys of this. }
    FPairs: TEnumerableWithPointers<TPair<T, TEmptyRecord>>;
    function GetCount: SizeInt; virtual; abstract;
    procedure Put(constref Item: T); virtual; abstract;
    { Yields the member that was equal to Item. }
    function Take(constref Item: T): T; virtual; abstract;
    function NextSlot(var Slot: SizeInt): Boolean; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
  public
    constructor Create; overload; virtual; abstract;
    function Contains(constref Item: T): Boolean; virtual; abstract;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Add(constref Item: T): Boolean;
    { These return whether every item was new. }
    function AddRange(const Values: array of T): Boolean; overload;
    function AddRange(Source: TEnumerable<T>): Boolean; overload;
    function AddRange(const Source: IEnumerable<T>): Boolean; overload;
    function Remove(constref Item: T): Boolean;
    function Extract(constref Item: T): T;
    procedure Clear;
    procedure UnionWith(Other: TCustomSet<T>);
    procedure IntersectWith(Other: TCustomSet<T>);
    procedure ExceptWith(Other: TCustomSet<T>);
    procedure SymmetricExceptWith(Other: TCustomSet<T>);
    property Count: SizeInt read GetCount;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  THashSet<T> = class(TCustomSet<T>)
  private type
    TTable = TDictionary<T, TEmptyRecord>;
  protected
    function GetCount: SizeInt; override;
    procedure Put(constref Item: T); override;
    function Take(constref Item: T): T; override;
  public
    constructor Create; overload; override;
    constructor Create(const Comparer: IEqualityComparer<T>); overload;
    function Contains(constref Item: T): Boolean; override;
    procedure TrimExcess;
  end;

  TSortedSet<T> = class(TCustomSet<T>)
  private type
    TTree = TAVLTreeMap<T, TEmptyRecord>;
  protected
    function GetCount: SizeInt; override;
    procedure Put(constref Item: T); override;
    function Take(constref Item: T): T; override;
  public
    constructor Create; overload; override;
    constructor Create(const Comparer: IComparer<T>); overload;
    function Contains(constref Item: T): Boolean; override;
  end;

  TSortedHashSet<T> = class(TSortedSet<T>);
