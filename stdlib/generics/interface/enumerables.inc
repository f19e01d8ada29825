{ What all the containers share. }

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

  TEmptyRecord = record
  end;

  TEnumerable<T> = class
  public type
    PT = ^T;
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  { A container whose items are in numbered slots, of which some may be empty. }
  TEnumerableWithPointers<T> = class(TEnumerable<T>)
  public type
    TEnumerator = class(TEnumerator<T>)
    private
      FSource: TEnumerableWithPointers<T>;
      FSlot: SizeInt;
    protected
      function DoGetCurrent: T; override;
      function DoMoveNext: Boolean; override;
      function GetCurrent: T;
    public
      constructor Create(Source: TEnumerableWithPointers<T>);
    end;

    { Enumerates the addresses of the items. }
    TPointers = record
    private
      FSource: TEnumerableWithPointers<T>;
      FSlot: SizeInt;
      function GetCurrent: PT;
    public
      function GetEnumerator: TPointers;
      function MoveNext: Boolean;
      property Current: PT read GetCurrent;
    end;
    PPointers = ^TPointers;
  private
    FPointers: TPointers;
    function GetPointers: PPointers;
  protected
    { Moves Slot, which starts at -1, on to the next item. }
    function NextSlot(var Slot: SizeInt): Boolean; virtual; abstract;
    function AddressOfSlot(Slot: SizeInt): Pointer; virtual; abstract;
    function DoGetEnumerator: TEnumerator<T>; override;
  public
    function GetEnumerator: TEnumerator;
    { For `for Address in Items.Ptr^`, which copies no item. }
    property Ptr: PPointers read GetPointers;
  end;

{ Raises unless Count items from Index are among Size. }
procedure CheckItemRange(Index, Count, Size: SizeInt);
