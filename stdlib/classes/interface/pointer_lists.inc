{ TFPList: an array of pointers that grows. }

type
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);

  TFPList = class;

  TFPListEnumerator = class
  private
    FList: TFPList;
    FPosition: Integer;
  public
    constructor Create(List: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TFPList = class
  private
    FList: PPointerList;
    FCount, FCapacity: Integer;
    procedure CheckIndex(Index: Integer); inline;
    { Adds the items of Source that are in Other, or those that are not. }
    procedure AddSome(Source, Other: TFPList; InOther: Boolean);
  protected
    function Get(Index: Integer): Pointer; inline;
    procedure Put(Index: Integer; Item: Pointer); inline;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public
    type TDirection = (FromBeginning, FromEnd);
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt);
    function Add(Item: Pointer): Integer;
    procedure AddList(Other: TFPList);
    { Becomes itself, or ListA if there is a ListB, combined with the last list given. }
    procedure Assign(ListA: TFPList; Operation: TListAssignOp = laCopy; ListB: TFPList = nil);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function Expand: TFPList;
    function Extract(Item: Pointer): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TFPListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    function IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Callback: TListCallback; Argument: Pointer);
    procedure ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read FList;
  end;
