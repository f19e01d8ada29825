{ Maps: lists of keys with data, searched by halving when they are sorted. }

type
  generic TFPGMap<TKey, TData> = class(TFPSList)
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
    TEntry = record
      Key: TKey;
      Data: TData;
    end;
    PEntry = ^TEntry;
  private
    FSorted: Boolean;
    FDuplicates: TDuplicates;
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    function CompareKeys(Key1, Key2: Pointer): Integer;
    procedure SetSorted(Value: Boolean);
    procedure RefuseIfSorted;
  protected
    procedure CopyItem(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function GetKey(Index: Integer): TKey;
    procedure PutKey(Index: Integer; const Key: TKey);
    function GetData(Index: Integer): TData;
    procedure PutData(Index: Integer; const AData: TData); virtual;
    function GetKeyData(const Key: TKey): TData;
  public
    constructor Create;
    function Add(const Key: TKey): Integer;
    function Add(const Key: TKey; const AData: TData): Integer;
    procedure AddOrSetData(const Key: TKey; const AData: TData);
    procedure InsertKeyData(Index: Integer; const Key: TKey; const AData: TData);
    function Find(const Key: TKey; out Index: Integer): Boolean;
    function IndexOf(const Key: TKey): Integer;
    { By OnDataCompare, or else by the bytes of the data. }
    function IndexOfData(const AData: TData): Integer;
    function TryGetData(const Key: TKey; out AData: TData): Boolean;
    function Remove(const Key: TKey): Integer;
    procedure Sort;
    procedure InsertKey(Index: Integer; const Key: TKey);
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property Data[Index: Integer]: TData read GetData write PutData;
    property KeyData[const Key: TKey]: TData read GetKeyData write AddOrSetData; default;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read FSorted write SetSorted;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
  end;

  generic TFPGMapInterfacedObjectData<TKey, TData> = class(specialize TFPGMap<TKey, TData>);

  generic TFPGMapObject<TKey; TData: TObject> = class(specialize TFPGMap<TKey, TData>)
  private
    FFreeObjects: Boolean;
  protected
    procedure Deref(Item: Pointer); override;
    procedure PutData(Index: Integer; const AData: TData); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
  end;
