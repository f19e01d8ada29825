{ Lists whose items are also found by name. Of items with one name, the newest is found. }

type
  THashItem = record
    Name: string;
    Hash: LongWord;
    Next: Integer;
    Data: Pointer;
  end;
  PHashItem = ^THashItem;
  THashItemList = array[0..MaxInt div SizeOf(THashItem) - 1] of THashItem;
  PHashItemList = ^THashItemList;

  { Names in the order of their adding, with a chained hash table over them. }
  TNameIndex = class
  private
    FEntries: array of THashItem;
    { An entry's index plus one. Their count is a power of two. }
    FBuckets: array of Integer;
    FCount: Integer;
    procedure Link(Index: Integer);
    procedure Unlink(Index: Integer);
    procedure Relink;
    function Checked(Index: Integer): Integer;
    function Append(const Name: string; Data: Pointer): Integer;
    function Search(const Name: string): Integer;
    function DataOf(const Name: string): Pointer;
    { The last entry takes its place. }
    procedure Drop(Index: Integer);
    procedure Reset;
    function GetCapacity: Integer;
    procedure SetCapacity(Wanted: Integer);
    function GetList: PHashItemList;
  public
    property Count: Integer read FCount;
  end;

  TFPHashList = class(TNameIndex)
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
  public
    function Add(const Name: ShortString; Item: Pointer): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    function NameOfIndex(Index: Integer): ShortString;
    function HashOfIndex(Index: Integer): LongWord;
    function Find(const Name: ShortString): Pointer;
    function FindIndexOf(const Name: ShortString): Integer;
    function IndexOf(Item: Pointer): Integer;
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    function Rename(const Name, NewName: ShortString): Integer;
    procedure Pack;
    procedure ForEachCall(Callback: TListCallback; Argument: Pointer);
    function FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
    function GetNextCollision(Index: Integer): Integer;
    procedure ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property List: PHashItemList read GetList;
  end;

  TFPHashObjectList = class(TFPHashList)
  private
    FOwnsObjects: Boolean;
  protected
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    procedure Delete(Index: Integer);
    function Extract(Item: TObject): TObject;
    function Find(const Name: ShortString): TObject;
    function Remove(Item: TObject): Integer;
    procedure ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
    procedure ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
    function FindWithHash(const Name: ShortString; Hash: LongWord): TObject;
    function FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { An object that is in a list under its name. }
  TFPHashObject = class
  private
    FOwner: TFPHashObjectList;
    FName: ShortString;
  protected
    function GetName: ShortString; virtual;
    function GetHash: LongWord; virtual;
  public
    constructor CreateNotOwned;
    constructor Create(Owner: TFPHashObjectList; const AName: ShortString);
    procedure ChangeOwner(Owner: TFPHashObjectList);
    procedure ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
    procedure Rename(const NewName: ShortString);
    property Name: ShortString read GetName;
    property Hash: LongWord read GetHash;
  end;
