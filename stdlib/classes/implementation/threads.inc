{ TThread, and the queue of calls that threads hand to the main thread. }

type
  PQueuedCall = ^TQueuedCall;
  TQueuedCall = record
    Method: TThreadMethod;
    Thread: TThread;
    { Called when there is no Method. }
    Routine: TThreadProcedure;
    { Nil unless a thread waits for the call, and then owns this record. }
    Done: PRTLEvent;
    Failure: TObject;
  end;

  TRoutineThread = class(TThread)
    FRoutine: TThreadProcedure;
    procedure Execute; override;
  end;

var
  QueueLock: TRTLCriticalSection;
  QueuedCalls: array of PQueuedCall;
  CallQueued: PRTLEvent;

threadvar
  RunningThread: TThread;

procedure TRoutineThread.Execute;
begin
  FRoutine();
end;

function QueueEvent: PRTLEvent;
begin
  EnterCriticalSection(QueueLock);
  if CallQueued = nil then
    CallQueued := RTLEventCreate;
  Result := CallQueued;
  LeaveCriticalSection(QueueLock);
end;

function Enqueue(Thread: TThread; Method: TThreadMethod; const Routine: TThreadProcedure; Done: PRTLEvent): PQueuedCall;
begin
  Result := AllocMem(SizeOf(TQueuedCall));
  Result^.Routine := Routine;
  Result^.Method := Method;
  Result^.Thread := Thread;
  Result^.Done := Done;
  EnterCriticalSection(QueueLock);
  Insert(Result, QueuedCalls, Length(QueuedCalls));
  LeaveCriticalSection(QueueLock);
  RTLEventSetEvent(QueueEvent);
  if Assigned(WakeMainThread) then
    WakeMainThread(Thread);
end;

function Dequeue(out Call: PQueuedCall): Boolean;
begin
  EnterCriticalSection(QueueLock);
  Result := QueuedCalls <> nil;
  if Result then
    Call := QueuedCalls[0];
  Delete(QueuedCalls, 0, 1);
  LeaveCriticalSection(QueueLock);
end;

procedure Perform(Call: PQueuedCall);
var
  Routine: TThreadProcedure;
begin
  Routine := Call^.Routine;
  if Assigned(Call^.Method) then
    Routine := Call^.Method;
  if Call^.Done = nil then
  begin
    Dispose(Call);
    Routine();
    Exit;
  end;
  try
    Routine();
  except
    Call^.Failure := TObject(AcquireExceptionObject);
  end;
  RTLEventSetEvent(Call^.Done);
end;

function RunThread(Parameter: Pointer): PtrInt;
begin
  Result := TThread(Parameter).Run;
end;

class function TThread.GetCurrentThread: TThread;
begin
  Result := RunningThread;
end;

class function TThread.GetProcessorCount: LongWord;
begin
  Result := GetCPUCount;
end;

procedure TThread.CallOnTerminate;
begin
  FOnTerminate(Self);
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if Value and not FSuspended then
    raise EThread.Create('A thread that has started cannot be suspended');
  if not Value then
    Start;
end;

function TThread.Run: Integer;
var
  FreesItself: Boolean;
begin
  RunningThread := Self;
  RTLEventWaitFor(FStarted);
  try
    if not FTerminated then
      Execute;
  except
    FFatalException := TObject(AcquireExceptionObject);
  end;
  Result := FReturnValue;
  FreesItself := FFreeOnTerminate;
  DoTerminate;
  FFinished := True;
  RTLEventSetEvent(QueueEvent);
  if FreesItself then
    Free;
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then
    Synchronize(@CallOnTerminate);
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  Synchronize(Self, Method);
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  Queue(Self, Method);
end;

procedure TThread.Synchronize(const Routine: TThreadProcedure);
begin
  Synchronize(Self, Routine);
end;

procedure TThread.Queue(const Routine: TThreadProcedure);
begin
  Queue(Self, Routine);
end;

constructor TThread.Create(CreateSuspended: Boolean; const StackSize: SizeUInt);
begin
  FSuspended := CreateSuspended;
  FPriority := tpNormal;
  FStarted := RTLEventCreate;
  if BeginThread(@RunThread, Self, FHandle, StackSize) = 0 then
    raise EThread.CreateFmt(SThreadCreateError, [ClassName]);
end;

destructor TThread.Destroy;
begin
  if (FHandle <> 0) and (FHandle <> GetCurrentThreadId) then
  begin
    FFreeOnTerminate := False;
    Terminate;
    RTLEventSetEvent(FStarted);
    WaitFor;
  end;
  if FHandle <> 0 then
    CloseThread(FHandle);
  RemoveQueuedEvents(Self);
  if FStarted <> nil then
    RTLEventDestroy(FStarted);
  FFatalException.Free;
  inherited;
end;

procedure TThread.AfterConstruction;
begin
  FIsConstructed := True;
  if not FSuspended then
    Start;
end;

procedure TThread.Start;
begin
  FSuspended := False;
  if FIsConstructed then
    RTLEventSetEvent(FStarted);
end;

procedure TThread.Resume;
begin
  Start;
end;

procedure TThread.Suspend;
begin
  Suspended := True;
end;

procedure TThread.Terminate;
begin
  FTerminated := True;
  TerminatedSet;
end;

function TThread.WaitFor: Integer;
begin
  while (GetCurrentThreadId = MainThreadID) and not FFinished do
    CheckSynchronize(100);
  Result := WaitForThreadTerminate(FHandle, 0);
end;

class function TThread.CreateAnonymousThread(Routine: TProcedure): TThread;
var
  Wrapped: TThreadProcedure;
begin
  Wrapped := Routine;
  Result := CreateAnonymousThread(Wrapped);
end;

class function TThread.ExecuteInThread(Method: TThreadMethod; Ended: TNotifyEvent): TThread;
begin
  Result := CreateAnonymousThread(TThreadProcedure(Method));
  Result.OnTerminate := Ended;
  Result.Start;
end;

class function TThread.ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer; Ended: TNotifyCallBack): TThread;
begin
  Result := CreateAnonymousThread(
    procedure
    var
      Thread: TThread;
    begin
      Routine(Data);
      Thread := RunningThread;
      if Assigned(Ended) then
        Synchronize(Thread,
          procedure
          begin
            Ended(Thread, Data);
          end);
    end);
  Result.Start;
end;

class function TThread.CreateAnonymousThread(const Routine: TThreadProcedure): TThread;
begin
  Result := TRoutineThread.Create(True);
  TRoutineThread(Result).FRoutine := Routine;
  Result.FreeOnTerminate := True;
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
begin
  Synchronize(Thread, TThreadProcedure(Method));
end;

class procedure TThread.Synchronize(Thread: TThread; const Routine: TThreadProcedure);
var
  Call: PQueuedCall;
  Failure: TObject;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    Routine();
    Exit;
  end;
  Call := Enqueue(Thread, nil, Routine, RTLEventCreate);
  RTLEventWaitFor(Call^.Done);
  RTLEventDestroy(Call^.Done);
  Failure := Call^.Failure;
  Dispose(Call);
  if Failure <> nil then
    raise Failure;
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  if GetCurrentThreadId = MainThreadID then
    Method()
  else
    ForceQueue(Thread, Method);
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
begin
  Enqueue(Thread, Method, nil, nil);
end;

class procedure TThread.Queue(Thread: TThread; const Routine: TThreadProcedure);
begin
  if GetCurrentThreadId = MainThreadID then
    Routine()
  else
    ForceQueue(Thread, Routine);
end;

class procedure TThread.ForceQueue(Thread: TThread; const Routine: TThreadProcedure);
begin
  Enqueue(Thread, nil, Routine, nil);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread);
begin
  RemoveQueuedEvents(Thread, nil);
end;

class procedure TThread.RemoveQueuedEvents(Method: TThreadMethod);
begin
  RemoveQueuedEvents(nil, Method);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod);

  function IsMeant(const Call: TQueuedCall): Boolean;
  begin
    Result := ((Thread <> nil) or Assigned(Method)) and ((Thread = nil) or (Call.Thread = Thread)) and
      (not Assigned(Method) or (TMethod(Call.Method) = TMethod(Method)));
  end;

var
  I: SizeInt;
begin
  EnterCriticalSection(QueueLock);
  for I := High(QueuedCalls) downto 0 do
    if IsMeant(QueuedCalls[I]^) and (QueuedCalls[I]^.Done = nil) then
    begin
      Dispose(QueuedCalls[I]);
      Delete(QueuedCalls, I, 1);
    end;
  LeaveCriticalSection(QueueLock);
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := RunningThread.Terminated;
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := SysUtils.GetTickCount;
end;

class procedure TThread.SetReturnValue(Value: Integer);
begin
  RunningThread.ReturnValue := Value;
end;

class procedure TThread.SpinWait(Iterations: LongWord);
var
  I: LongWord;
begin
  for I := 1 to Iterations do
    ReadBarrier;
end;

class function TThread.IsSingleProcessor: Boolean;
begin
  Result := ProcessorCount <= 1;
end;

class procedure TThread.NameThreadForDebugging(const Name: string; Thread: TThreadID);
begin
end;

class procedure TThread.Sleep(MilliSeconds: Cardinal);
begin
  SysUtils.Sleep(MilliSeconds);
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

function CheckSynchronize(MilliSeconds: LongInt): Boolean;
var
  Call: PQueuedCall;
begin
  if GetCurrentThreadId <> MainThreadID then
    raise EThread.CreateFmt(SCheckSynchronizeError, [GetCurrentThreadId]);
  RTLEventWaitFor(QueueEvent, MilliSeconds);
  Result := False;
  while Dequeue(Call) do
  begin
    Result := True;
    Perform(Call);
  end;
end;
