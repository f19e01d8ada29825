{ Lists. One untyped class does the work, so a specialisation adds little code. }

const
  MaxListSize = MaxInt div 16;
  MaxGListSize = MaxInt div 2;

type
  EListError = class(Exception);
  TFPSListCompareFunc = function(Key1, Key2: Pointer): Integer of object;

  { Items of ItemSize bytes, known by their addresses. The room after the last is zeros. }
  TFPSList = class
  protected
    FList: PByte;
    FCount, FCapacity, FItemSize: Integer;
    procedure CheckIndex(Index: Integer);
    procedure CopyItem(Source, Target: Pointer); virtual;
    procedure Deref(Item: Pointer); virtual;
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    { Takes an item out without releasing what it holds. }
    procedure Close(Index: Integer);
  public
    constructor Create(AItemSize: Integer = SizeOf(Pointer));
    destructor Destroy; override;
    function Add(Item: Pointer): Integer;
    procedure Assign(Source: TFPSList);
    procedure AddList(Source: TFPSList);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure DeleteRange(First, Last: Integer);
    procedure Exchange(Index1, Index2: Integer);
    { Makes an item of zeros. }
    function Insert(Index: Integer): Pointer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Sort(Compare: TFPSListCompareFunc);
    class procedure Error(const Msg: string; Data: PtrInt);
    function Expand: TFPSList;
    function IndexOf(Item: Pointer): Integer;
    { Drops the items that are all zeros. }
    procedure Pack;
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property ItemSize: Integer read FItemSize;
    property List: PByte read FList;
  end;

  generic TFPGListEnumerator<T> = class
  private
    FList: TFPSList;
    FPosition: Integer;
    function GetCurrent: T;
  public
    constructor Create(List: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  generic TFPGList<T> = class(TFPSList)
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
    PT = ^T;
    TTypeList = array[0..MaxGListSize div SizeOf(T)] of T;
    PTypeList = ^TTypeList;
  private
    FOnCompare: TCompareFunc;
    function CompareItems(Item1, Item2: Pointer): Integer;
    function GetList: PTypeList;
  protected
    procedure CopyItem(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function Get(Index: Integer): T;
    procedure Put(Index: Integer; const Item: T);
    function GetFirst: T;
    function GetLast: T;
    procedure SetFirst(const Item: T);
    procedure SetLast(const Item: T);
  public
    constructor Create;
    function Add(const Item: T): Integer;
    procedure Insert(Index: Integer; const Item: T);
    function IndexOf(const Item: T): Integer;
    function Remove(const Item: T): Integer;
    function Extract(const Item: T): T;
    function GetEnumerator: TFPGListEnumeratorSpec;
    procedure Sort(Compare: TCompareFunc);
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property List: PTypeList read GetList;
    property Items[Index: Integer]: T read Get write Put; default;
  end;

  generic TFPGInterfacedObjectList<T> = class(specialize TFPGList<T>);

  generic TFPGObjectList<T: TObject> = class(specialize TFPGList<T>)
  private
    FFreeObjects: Boolean;
  protected
    procedure CopyItem(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;
