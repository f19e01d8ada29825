{ With one thread and no clock, there is nothing to wait for. }

type
  TDeadline = Cardinal;

function DeadlineAfter(Milliseconds: Cardinal): TDeadline; external name NoClock;

function AwaitChange(var Cell: LongInt; Value: LongInt; Deadline: Pointer = nil): Boolean;
begin
  HandleError(RuntimeErrorExitCodes[reThreadError]);
end;

procedure WakeWaiters(var Cell: LongInt; Count: LongInt); inline;
begin
end;
