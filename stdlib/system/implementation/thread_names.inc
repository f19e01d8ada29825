{ Other names for what the sysroot says of threads. }

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function GetThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;
