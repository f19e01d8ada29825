{ Maps that keep their keys in order, in a balanced tree. }

type
  EAVLTree = class(Exception);

  { Info is the user's, to keep beside each pair. }
  TCustomAVLTreeMap<TKey, TValue, TInfo> = class(TEnumerableWithPointers<TPair<TKey, TValue>>)
  public type
    PNode = ^TNode;
    TNode = record
      Parent: PNode;
      { The lesser keys are under False. }
      Children: array[Boolean] of PNode;
      Height: Integer;
      Data: TPair<TKey, TValue>;
      Info: TInfo;
      property Key: TKey read Data.Key;
      property Value: TValue read Data.Value write Data.Value;
    end;
  private
    FRoot: PNode;
    FCount: SizeInt;
    FComparer: IComparer<TKey>;
    class function HeightOf(Node: PNode): Integer; static;
    class procedure Measure(Node: PNode); static;
    class function Outermost(Node: PNode; Side: Boolean): PNode; static;
    procedure Attach(Parent: PNode; Side: Boolean; Child: PNode);
    procedure Replace(Old, New: PNode);
    { Lifts the child on that side into the node's place. }
    procedure Rotate(Node: PNode; Side: Boolean);
    procedure Rebalance(Node: PNode);
  protected
    function NextSlot(var Slot: SizeInt): Boolean; override;
    function AddressOfSlot(Slot: SizeInt): Pointer; override;
  public
    constructor Create(const Comparer: IComparer<TKey> = nil);
    destructor Destroy; override;
    { A key that is there already is added again, after the other. }
    function Add(constref Key: TKey; constref Value: TValue): PNode;
    procedure Delete(Node: PNode);
    function Remove(constref Key: TKey): Boolean;
    procedure Clear;
    function Find(constref Key: TKey): PNode;
    function ContainsKey(constref Key: TKey): Boolean;
    function FindLowest: PNode;
    function FindHighest: PNode;
    property Count: SizeInt read FCount;
    property Root: PNode read FRoot;
  end;

  TAVLTreeMap<TKey, TValue> = class(TCustomAVLTreeMap<TKey, TValue, TEmptyRecord>);
