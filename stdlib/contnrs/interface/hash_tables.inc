{ Maps from strings to pointers, strings or objects. They grow by themselves, and keep no order. }

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);
  THashFunction = function(const S: string; const TableSize: LongWord): LongWord;
  TDataIteratorMethod = procedure(Item: Pointer; const Key: string; var GoOn: Boolean) of object;
  TStringIteratorMethod = procedure(Item: string; const Key: string; var GoOn: Boolean) of object;
  TObjectIteratorMethod = procedure(Item: TObject; const Key: string; var GoOn: Boolean) of object;
  TDataIteratorCallback = procedure(Item: Pointer; const Key: string; var GoOn: Boolean);
  TStringIteratorCallback = procedure(Item: string; const Key: string; var GoOn: Boolean);
  TObjectIteratorCallback = procedure(Item: TObject; const Key: string; var GoOn: Boolean);
  TIteratorMethod = TDataIteratorMethod;

  THTCustomNode = class
    Key: string;
  end;

  THTDataNode = class(THTCustomNode)
    Data: Pointer;
  end;

  THTNode = THTDataNode;

  THTStringNode = class(THTCustomNode)
    Data: string;
  end;

  THTObjectNode = class(THTCustomNode)
    Data: TObject;
  end;

  TFPCustomHashTable = class(TNameIndex)
  private
    function Node(const Key: string): THTCustomNode;
    function NewNode(const Key: string): THTCustomNode;
    function NodeAt(Index: Integer): THTCustomNode;
  protected
    function CreateNode: THTCustomNode; virtual; abstract;
    procedure FreeNode(Doomed: THTCustomNode); virtual;
  public
    { The size and the function are not needed. }
    constructor CreateWith(TableSize: LongWord; HashFunction: THashFunction);
    destructor Destroy; override;
    procedure Clear;
    procedure Delete(const Key: string);
    function Find(const Key: string): THTCustomNode;
    function IsEmpty: Boolean;
    procedure ChangeTableSize(Wanted: Integer);
    property HashTableSize: Integer read GetCapacity write ChangeTableSize;
  end;

  TFPDataHashTable = class(TFPCustomHashTable)
  private
    function GetData(const Key: string): Pointer;
    procedure SetData(const Key: string; const Item: Pointer);
  protected
    function CreateNode: THTCustomNode; override;
  public
    procedure Add(const Key: string; const Item: Pointer);
    procedure Iterate(Method: TDataIteratorMethod);
    procedure Iterate(Callback: TDataIteratorCallback);
    property Items[const Key: string]: Pointer read GetData write SetData; default;
  end;

  TFPStringHashTable = class(TFPCustomHashTable)
  private
    function GetData(const Key: string): string;
    procedure SetData(const Key: string; const Item: string);
  protected
    function CreateNode: THTCustomNode; override;
  public
    procedure Add(const Key: string; const Item: string);
    procedure Iterate(Method: TStringIteratorMethod);
    procedure Iterate(Callback: TStringIteratorCallback);
    property Items[const Key: string]: string read GetData write SetData; default;
  end;

  TFPObjectHashTable = class(TFPCustomHashTable)
  private
    FOwnsObjects: Boolean;
    function GetData(const Key: string): TObject;
    procedure SetData(const Key: string; const Item: TObject);
  protected
    function CreateNode: THTCustomNode; override;
    procedure FreeNode(Doomed: THTCustomNode); override;
  public
    constructor Create(FreeObjects: Boolean = True);
    constructor CreateWith(TableSize: LongWord; HashFunction: THashFunction; FreeObjects: Boolean = True);
    procedure Add(const Key: string; const Item: TObject);
    procedure Iterate(Method: TObjectIteratorMethod);
    procedure Iterate(Callback: TObjectIteratorCallback);
    property Items[const Key: string]: TObject read GetData write SetData; default;
    property OwnsObjects: Boolean read FOwnsObjects;
  end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;
