{ Futexes. }

type
  TDeadline = record
    Seconds, Nanoseconds: Int64;
  end;

function DeadlineAfter(Milliseconds: Cardinal): TDeadline;
const
  MonotonicClock = 1;
begin
  Kernel(SysClockTime, MonotonicClock, PtrInt(@Result));
  Inc(Result.Nanoseconds, Int64(Milliseconds) * 1000000);
  Inc(Result.Seconds, Result.Nanoseconds div 1000000000);
  Result.Nanoseconds := Result.Nanoseconds mod 1000000000;
end;

{ Sleeps while Cell is Value. False once the deadline, if there is one, has passed. }
function AwaitChange(var Cell: LongInt; Value: LongInt; Deadline: Pointer = nil): Boolean;
const
  WaitUntil = 9;
  ErrorTimedOut = 110;
begin
  Result := Kernel(SysFutex, PtrInt(@Cell), WaitUntil, Value, PtrInt(Deadline), 0, -1) <> -ErrorTimedOut;
end;

procedure WakeWaiters(var Cell: LongInt; Count: LongInt);
const
  Wake = 1;
begin
  Kernel(SysFutex, PtrInt(@Cell), Wake, Count);
end;
