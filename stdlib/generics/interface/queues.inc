{ Generic stacks and queues. }

type
  TStack<T> = class(TCustomList<T>)
  public
    procedure Push(constref Item: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
    procedure Clear; override;
    constructor Create(Source: TEnumerable<T>); overload;
  end;

  TQueue<T> = class(TCustomList<T>)
  private
    { The items before it have left. Their room is taken back once they are half of all. }
    FHead: SizeInt;
    function Take(Action: TCollectionNotification): T;
    procedure Compact;
  protected
    function GetCount: SizeInt; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
    procedure SetCapacity(Value: SizeInt); override;
  public
    procedure Clear; override;
    procedure Enqueue(constref Item: T);
    function Dequeue: T;
    function Extract: T;
    function Peek: T;
    constructor Create(Source: TEnumerable<T>); overload;
    procedure TrimExcess; override;
  end;

  TObjectStack<T: class> = class(TStack<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectQueue<T: class> = class(TQueue<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;
