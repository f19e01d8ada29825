{ Stacks and queues. The next item to be popped is the last of List. }

type
  TOrderedList = class
  private
    FList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    property List: TList read FList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(ACount: Integer): Boolean;
    function Push(Item: Pointer): Pointer;
    function Peek: Pointer;
    function Pop: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
    function Push(Item: TObject): TObject;
    function Peek: TObject;
    function Pop: TObject;
  end;

  TObjectQueue = class(TQueue)
    function Push(Item: TObject): TObject;
    function Peek: TObject;
    function Pop: TObject;
  end;
