{ Locks and events, on whatever the system has to wait for a change in memory. }

{$I os_waiting.inc}

const
  LockFree = 0;
  LockHeld = 1;
  LockWanted = 2;
  NoTimeLimit = High(Cardinal);

  Abandoned = 2;

type
  PEvent = ^TEvent;
  TEvent = record
    { 0, 1, or Abandoned. }
    IsSet: LongInt;
    Waiters: LongInt;
    IsManual: Boolean;
  end;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  FillChar(Section, SizeOf(Section), 0);
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  InitCriticalSection(Section);
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
begin
  if (Section.Owner <> ThreadID) and (InterlockedCompareExchange(Section.State, LockHeld, LockFree) <> LockFree) then
    Exit(0);
  Section.Owner := ThreadID;
  Inc(Section.Depth);
  Result := 1;
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  if TryEnterCriticalSection(Section) <> 0 then
    Exit;
  while InterlockedExchange(Section.State, LockWanted) <> LockFree do
    AwaitChange(Section.State, LockWanted);
  Section.Owner := ThreadID;
  Section.Depth := 1;
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  Dec(Section.Depth);
  if Section.Depth > 0 then
    Exit;
  Section.Owner := 0;
  if InterlockedExchange(Section.State, LockFree) = LockWanted then
    WakeWaiters(Section.State, 1);
end;

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
begin
  Result := AllocMem(SizeOf(TEvent));
  PEvent(Result)^.IsSet := Ord(InitialState);
  PEvent(Result)^.IsManual := ManualReset;
end;

procedure BasicEventDestroy(Event: PEventState);
begin
  with PEvent(Event)^ do
  begin
    InterlockedExchange(IsSet, Abandoned);
    WakeWaiters(IsSet, MaxLongInt);
    while InterlockedExchangeAdd(Waiters, 0) > 0 do
      ThreadSwitch;
  end;
  FreeMem(Event);
end;

procedure BasicEventSetEvent(Event: PEventState);
begin
  if InterlockedExchange(PEvent(Event)^.IsSet, 1) = 0 then
    WakeWaiters(PEvent(Event)^.IsSet, MaxLongInt);
end;

procedure BasicEventResetEvent(Event: PEventState);
begin
  InterlockedExchange(PEvent(Event)^.IsSet, 0);
end;

function BasicEventWaitFor(Milliseconds: Cardinal; Event: PEventState): LongInt;
const
  Answers: array[0..Abandoned] of Byte = (1, 0, 2);
var
  Deadline: TDeadline;
  Limit: Pointer;
begin
  Limit := nil;
  if Milliseconds <> NoTimeLimit then
  begin
    Deadline := DeadlineAfter(Milliseconds);
    Limit := @Deadline;
  end;
  with PEvent(Event)^ do
  begin
    InterlockedIncrement(Waiters);
    repeat
      Result := Answers[InterlockedCompareExchange(IsSet, Ord(IsManual), 1)];
    until (Result <> Answers[0]) or not AwaitChange(IsSet, 0, Limit);
    InterlockedDecrement(Waiters);
  end;
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := BasicEventCreate(nil, False, False, '');
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
  BasicEventDestroy(Event);
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  BasicEventSetEvent(Event);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  BasicEventResetEvent(Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: LongInt);
begin
  BasicEventWaitFor(Cardinal(Milliseconds), Event);
end;
