{ With one thread, nothing changes while it waits. }

type
  TDeadline = Cardinal;

function DeadlineAfter(Milliseconds: Cardinal): TDeadline;
begin
  Result := Milliseconds;
end;

function AwaitChange(var Cell: LongInt; Value: LongInt; Deadline: Pointer = nil): Boolean;
begin
  if Deadline = nil then
    Error(reThreadError);
  PxxSleep(TDeadline(Deadline^));
  Result := False;
end;

procedure WakeWaiters(var Cell: LongInt; Count: LongInt);
begin
end;
