{ Generic hash tables, with linear probing. They enumerate in no particular order. }

type
  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(AKey: TKey; AValue: TValue): TPair<TKey, TValue>; static;
  end;

  { A dictionary's keys, or its values. }
  TDictionaryView<T> = class(TEnumerableWithPointers<T>)
  private type
    TNext = function(var Slot: SizeInt): Boolean of object;
    TItem = function(Slot: SizeInt): Pointer of object;
  private
    FNext: TNext;
    FItem: TItem;
    FCount: PSizeInt;
    function GetCount: SizeInt;
  protected
    function NextSlot(var Slot: SizeInt): Boolean; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
  public
    constructor Create(Next: TNext; Item: TItem; ACount: PSizeInt);
    property Count: SizeInt read GetCount;
  end;

  TDictionary<TKey, TValue> = class(TEnumerableWithPointers<TPair<TKey, TValue>>)
  public type
    TDictionaryPair = TPair<TKey, TValue>;
    TKeyCollection = TDictionaryView<TKey>;
    TValueCollection = TDictionaryView<TValue>;
    TPairEnumerator = TEnumerator;
    TKeyEnumerator = TKeyCollection.TEnumerator;
    TValueEnumerator = TValueCollection.TEnumerator;
  private
    { Their number is 0 or a power of two. A hash has its top bit set, so 0 marks an empty slot. }
    FHashes: array of UInt32;
    FPairs: array of TDictionaryPair;
    FCount: SizeInt;
    FComparer: IEqualityComparer<TKey>;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    function HashOf(constref Key: TKey): UInt32;
    { The key's slot, or the empty one where it belongs. }
    function Probe(constref Key: TKey; Hash: UInt32): SizeInt;
    function Find(constref Key: TKey; out Slot: SizeInt): Boolean;
    function GetCapacity: SizeInt;
    procedure SetCapacity(Wanted: SizeInt);
    { Moves back each later item of the run that may move, so that no run has a gap. }
    function TakeAt(Gap: SizeInt; Action: TCollectionNotification): TDictionaryPair;
    function SlotOf(constref Key: TKey): SizeInt;
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    function KeyInSlot(Slot: SizeInt): Pointer;
    function ValueInSlot(Slot: SizeInt): Pointer;
    function GetKeys: TKeyCollection;
    function GetValues: TValueCollection;
  protected
    function NextSlot(var Slot: SizeInt): Boolean; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
  public
    constructor Create(ACapacity: SizeInt = 0); overload;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>); overload;
    destructor Destroy; override;
    function TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
    procedure Add(constref Key: TKey; constref Value: TValue); overload;
    procedure Add(constref Pair: TDictionaryPair); overload;
    procedure AddOrSetValue(constref Key: TKey; constref Value: TValue);
    procedure Remove(constref Key: TKey);
    function ExtractPair(constref Key: TKey): TDictionaryPair;
    procedure Clear;
    procedure TrimExcess;
    function TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
    function ContainsKey(constref Key: TKey): Boolean;
    function ContainsValue(constref Value: TValue): Boolean;
    constructor Create(Source: TEnumerable<TDictionaryPair>; const AComparer: IEqualityComparer<TKey> = nil); overload;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property Count: SizeInt read FCount;
    property Comparer: IEqualityComparer<TKey> read FComparer;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Keys: TKeyCollection read GetKeys;
    property Values: TValueCollection read GetValues;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);

  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt = 0); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt; const AComparer: IEqualityComparer<TKey>);
      overload;
  end;

  TObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
