{ Objects, interfaces, GUIDs, and a lock for readers and writers. }

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';

type
  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Readers exclude each other too. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FLock: TRTLCriticalSection;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  EMREWException = class(Exception);
  TMREWException = EMREWException;

  { Both locks may be nested. A reader that starts to write lets other writers go first, and then BeginWrite
    returns False. }
  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    { Held by the writer, and for a moment by a thread that starts to read. }
    FEntry: TRTLCriticalSection;
    FReadersLock: TRTLCriticalSection;
    { A thread is here once for each BeginRead. }
    FReaders: array of TThreadID;
    FReaderLeft: PRTLEvent;
    FWrites: Cardinal;
    FWriter: TThreadID;
    FWriteDepth: Integer;
    procedure AddReads(Count: Integer);
    function RemoveReads(Limit: Integer): Integer;
    function HasReader(OnlyThisThread: Boolean): Boolean;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

procedure FreeAndNil(var Instance);
procedure FreeMemAndNil(var Block);
function Supports(const Instance: IInterface; const IID: TGuid; out Intf): Boolean;
function Supports(const Instance: TObject; const IID: TGuid; out Intf): Boolean;
function Supports(const Instance: TObject; const IID: ShortString; out Intf): Boolean;
function Supports(const Instance: IInterface; const IID: TGuid): Boolean;
function Supports(const Instance: TObject; const IID: TGuid): Boolean;
function Supports(const Instance: TObject; const IID: ShortString): Boolean;
function Supports(const AClass: TClass; const IID: TGuid): Boolean;
function Supports(const AClass: TClass; const IID: ShortString): Boolean;
function IsEqualGUID(const A, B: TGuid): Boolean;
function GUIDToString(const Guid: TGuid): string;
function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
function StringToGUID(const S: string): TGuid;
{ A random one, of version 4. Returns 0, or the system's error. }
function CreateGUID(out Guid: TGuid): Integer;
