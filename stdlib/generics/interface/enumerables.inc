{ What all the containers share, and sorting and searching in arrays. }

type
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T; Action: TCollectionNotification) of object;

  TEnumerator<T> = class
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean;
    property Current: T read DoGetCurrent;
  end;

  TEnumerable<T> = class
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  { A container whose items are in numbered slots, of which some may be empty. }
  TSlotEnumerable<T> = class(TEnumerable<T>)
  protected
    { Moves Slot, which starts at -1, on to the next item. }
    function NextSlot(var Slot: SizeInt): Boolean; virtual; abstract;
    function ItemInSlot(Slot: SizeInt): T; virtual; abstract;
    function DoGetEnumerator: TEnumerator<T>; override;
  end;

  TSlotEnumerator<T> = class(TEnumerator<T>)
  private
    FSource: TSlotEnumerable<T>;
    FSlot: SizeInt;
  protected
    function DoGetCurrent: T; override;
    function DoMoveNext: Boolean; override;
  public
    constructor Create(Source: TSlotEnumerable<T>);
  end;

  TArrayHelper<T> = class
  private
    class procedure SortRange(var Values: array of T; const Comparer: IComparer<T>; First, Last: SizeInt); static;
  public
    class procedure Sort(var Values: array of T); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt); overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt): Boolean; overload;
      static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
      const Comparer: IComparer<T>): Boolean; overload; static;
    { Found is the index of the first value that is not less than Item. }
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload; static;
  end;

{ Raises unless Count items from Index are among Size. }
procedure CheckItemRange(Index, Count, Size: SizeInt);
