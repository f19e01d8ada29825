{ TStringList: strings and objects in an array, which may be kept sorted. }

type
  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;
  PStringItem = ^TStringItem;
  TStringItemList = array[0..MaxListSize div 2] of TStringItem;
  PStringItemList = ^TStringItemList;

  TStringList = class(TStrings)
  private
    { Items are moved as bytes, and those from FCount on are not initialised. }
    FItems: PStringItem;
    FCount, FCapacity: Integer;
    FSortStyle: TStringsSortStyle;
    FDuplicates: TDuplicates;
    FCaseSensitive, FOwnsObjects: Boolean;
    FOnChange, FOnChanging: TNotifyEvent;
    procedure CheckIndex(Index: Integer); inline;
    procedure RefuseIfSorted;
    procedure Release(var Item: TStringItem);
    procedure Truncate(NewCount: Integer);
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TStringsSortStyle);
    procedure SetCaseSensitive(Value: Boolean);
  protected
    procedure Changing; virtual;
    procedure Changed; virtual;
    procedure ExchangeItems(Index1, Index2: Integer);
    function Get(Index: Integer): string; override;
    function GetCount: Integer; override;
    function GetCapacity: Integer; override;
    function GetObject(Index: Integer): TObject; override;
    procedure Put(Index: Integer; const S: string); override;
    procedure PutObject(Index: Integer; AObject: TObject); override;
    procedure SetCapacity(NewCapacity: Integer); override;
    procedure SetUpdateState(Updating: Boolean); override;
    procedure InsertItem(Index: Integer; const S: string); virtual; overload;
    procedure InsertItem(Index: Integer; const S: string; AObject: TObject); virtual; overload;
    function DoCompareText(const S1, S2: string): PtrInt; override;
  public
    destructor Destroy; override;
    function Add(const S: string): Integer; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Exchange(Index1, Index2: Integer); override;
    { Index is that of the first item that is not less than S. }
    function Find(const S: string; out Index: Integer): Boolean; virtual;
    function IndexOf(const S: string): Integer; override;
    procedure Insert(Index: Integer; const S: string); override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
  end;
