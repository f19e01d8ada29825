{ An array of bits that grows when one past its end is set. }

type
  TBits = class
  private
    { The bits from FSize on are clear. }
    FBytes: TBytes;
    FSize, FFound: LongInt;
    FWanted: Boolean;
    procedure SetSize(Value: LongInt);
    procedure SetBit(Index: LongInt; Value: Boolean);
    function Has(Index: LongInt): Boolean;
    function Search(Step: LongInt): LongInt;
  public
    constructor Create(ASize: LongInt = 0); virtual;
    function Get(Index: LongInt): Boolean;
    procedure SetOn(Index: LongInt);
    procedure Clear(Index: LongInt);
    procedure ClearAll;
    procedure Grow(ASize: LongInt);
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    procedure NotBits(Other: TBits);
    function Equals(Other: TObject): Boolean; override;
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    function OpenBit: LongInt;
    property Bits[Index: LongInt]: Boolean read Get write SetBit; default;
    property Size: LongInt read FSize write SetSize;
  end;
