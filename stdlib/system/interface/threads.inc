{ Threads, locks and events. The sysroot implements them; no unit has to install a thread manager. }

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  TThreadFunc = function(Parameter: Pointer): PtrInt;

  { The thread that holds it may enter it again. All zeros is a free one. }
  TRTLCriticalSection = record
    State, Depth: LongInt;
    Owner: TThreadID;
  end;
  PRTLCriticalSection = ^TRTLCriticalSection;
  PEventState = Pointer;
  PRTLEvent = type Pointer;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer = nil): TThreadID;
function BeginThread(Routine: TThreadFunc; Parameter: Pointer; var Id: TThreadID;
  const StackSize: SizeUInt = DefaultStackSize): TThreadID;
function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc; Parameter: Pointer; Flags: DWord;
  var Id: TThreadID): TThreadID;
procedure EndThread(Status: DWord = 0); noreturn;
{ Returns the thread's status. As with Free Pascal on Unix, there is no time limit. }
function WaitForThreadTerminate(Thread: TThreadID; Milliseconds: LongInt): DWord;
{ Lets the thread's memory go once it has ended. }
function CloseThread(Thread: TThreadID): DWord;
function GetCurrentThreadId: TThreadID;
function GetThreadID: TThreadID;
function ThreadID: TThreadID;
procedure ThreadSwitch;
function GetCPUCount: LongWord;
function CPUCount: LongWord;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
procedure BasicEventDestroy(Event: PEventState);
procedure BasicEventSetEvent(Event: PEventState);
procedure BasicEventResetEvent(Event: PEventState);
{ Returns 0 when it is set, 1 after the time has run out, and 2 if it is destroyed. High(Cardinal) is no limit. }
function BasicEventWaitFor(Milliseconds: Cardinal; Event: PEventState): LongInt;

{ These reset themselves as one waiter passes. }
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: LongInt = -1);
