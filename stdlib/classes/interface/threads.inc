{ TThread, and the queue of calls that threads hand to the main thread. }

type
  EThread = class(Exception);
  TThreadMethod = procedure of object;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  TThread = class
  private
    FHandle: TThreadID;
    FStarted: PRTLEvent;
    FIsConstructed, FSuspended, FTerminated, FFinished, FFreeOnTerminate: Boolean;
    FReturnValue: Integer;
    FPriority: TThreadPriority;
    FFatalException: TObject;
    FOnTerminate: TNotifyEvent;
    class function GetCurrentThread: TThread; static;
    class function GetProcessorCount: LongWord; static;
    procedure CallOnTerminate;
    procedure SetSuspended(Value: Boolean);
    function Run: Integer;
  protected
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    procedure Synchronize(Method: TThreadMethod);
    procedure Queue(Method: TThreadMethod);
    property ReturnValue: Integer read FReturnValue write FReturnValue;
    property Terminated: Boolean read FTerminated;
  public
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure Start;
    procedure Resume;
    procedure Terminate;
    { The main thread goes on serving Synchronize while it waits. }
    function WaitFor: Integer;
    class function CreateAnonymousThread(Routine: TProcedure): TThread; static;
    { Runs Method in the main thread and waits for it. What it raises is raised here. }
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); static;
    class procedure Queue(Thread: TThread; Method: TThreadMethod); static;
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Thread: TThread); static;
    class function CheckTerminated: Boolean; static;
    class function GetTickCount64: QWord; static;
    class procedure Sleep(MilliSeconds: Cardinal); static;
    class procedure Yield; static;
    { Nil in a thread that no TThread started. }
    class property CurrentThread: TThread read GetCurrentThread;
    class property ProcessorCount: LongWord read GetProcessorCount;
    property FatalException: TObject read FFatalException;
    property Finished: Boolean read FFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FHandle;
    property ThreadID: TThreadID read FHandle;
    { Linux gives ordinary threads one priority, so this is only remembered. }
    property Priority: TThreadPriority read FPriority write FPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
  end;

var
  MainThreadID: TThreadID;
  WakeMainThread: TNotifyEvent;

{ Runs the calls that wait for the main thread, and returns whether there were any. }
function CheckSynchronize(MilliSeconds: LongInt = 0): Boolean;
