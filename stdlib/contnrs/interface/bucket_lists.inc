{ Maps whose keys are pointers or objects. }

type
  TBucketListSizes = (bl2, bl4, bl8, bl16, bl32, bl64, bl128, bl256);
  TBucketProc = procedure(Info, Item, Data: Pointer; out GoOn: Boolean);

  TCustomBucketList = class(TNameIndex)
  private
    function Located(Item: Pointer): Integer;
    function GetData(Item: Pointer): Pointer;
    procedure SetData(Item, Value: Pointer);
  public
    function Add(Item, Value: Pointer): Pointer;
    function Remove(Item: Pointer): Pointer;
    function Exists(Item: Pointer): Boolean;
    function Find(Item: Pointer; out Value: Pointer): Boolean;
    function ForEach(Callback: TBucketProc; Info: Pointer = nil): Boolean;
    procedure Clear;
    property Data[Item: Pointer]: Pointer read GetData write SetData; default;
  end;

  TBucketList = class(TCustomBucketList)
  public
    { It grows by itself, so the size is not needed. }
    constructor Create(Buckets: TBucketListSizes = bl16);
  end;

  TObjectBucketList = class(TBucketList)
  private
    function GetObject(Item: TObject): TObject;
    procedure SetObject(Item, Value: TObject);
  public
    function Add(Item, Value: TObject): TObject;
    function Remove(Item: TObject): TObject;
    property Data[Item: TObject]: TObject read GetObject write SetObject; default;
  end;
