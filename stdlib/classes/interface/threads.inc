{ TThread, and the queue of calls that threads hand to the main thread. }

type
  EThread = class(Exception);
  TThreadMethod = procedure of object;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  TThread = class;
  TThreadExecuteHandler = TThreadMethod;
  TThreadExecuteCallBack = procedure(Data: Pointer);
  TNotifyCallBack = procedure(Sender: TObject; Data: Pointer);
  { An anonymous routine, which Delphi's code hands to threads. }
  TThreadProcedure = reference to procedure;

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
    procedure Synchronize(const Routine: TThreadProcedure);
    procedure Queue(const Routine: TThreadProcedure);
    property ReturnValue: Integer read FReturnValue write FReturnValue;
    property Terminated: Boolean read FTerminated;
  public
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure Start;
    procedure Resume;
    { Only a thread that has not started can be suspended. }
    procedure Suspend;
    procedure Terminate;
    { The main thread goes on serving Synchronize while it waits. }
    function WaitFor: Integer;
    class function CreateAnonymousThread(Routine: TProcedure): TThread; static;
    { Runs Method in the main thread and waits for it. What it raises is raised here. }
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); static;
    class procedure Queue(Thread: TThread; Method: TThreadMethod); static;
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); static;
    class function CreateAnonymousThread(const Routine: TThreadProcedure): TThread; static;
    class procedure Synchronize(Thread: TThread; const Routine: TThreadProcedure); static;
    class procedure Queue(Thread: TThread; const Routine: TThreadProcedure); static;
    class procedure ForceQueue(Thread: TThread; const Routine: TThreadProcedure); static;
    { The thread has started, and frees itself. }
    class function ExecuteInThread(Method: TThreadMethod; Ended: TNotifyEvent = nil): TThread; static;
    class function ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer = nil;
      Ended: TNotifyCallBack = nil): TThread; static;
    class procedure RemoveQueuedEvents(Thread: TThread); static;
    class procedure RemoveQueuedEvents(Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod); static;
    class procedure SetReturnValue(Value: Integer); static;
    class procedure SpinWait(Iterations: LongWord); static;
    class function GetTickCount: LongWord; static;
    class function IsSingleProcessor: Boolean; static;
    { As with Free Pascal 3.2.2 on Linux, the name is not kept. }
    class procedure NameThreadForDebugging(const Name: string; Thread: TThreadID = TThreadID(-1)); static;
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
