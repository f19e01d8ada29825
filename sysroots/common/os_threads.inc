{ For platforms with one thread. A program that can start another is refused. }

procedure RefuseThreads; noreturn; external name 'lacking threads';

function BeginThread(Routine: TThreadFunc; Parameter: Pointer; var Id: TThreadID; const StackSize: SizeUInt): TThreadID;
begin
  RefuseThreads;
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer): TThreadID;
begin
  RefuseThreads;
end;

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc; Parameter: Pointer; Flags: DWord;
  var Id: TThreadID): TThreadID;
begin
  RefuseThreads;
end;

procedure EndThread(Status: DWord);
begin
  RefuseThreads;
end;

function WaitForThreadTerminate(Thread: TThreadID; Milliseconds: LongInt): DWord;
begin
  RefuseThreads;
end;

function CloseThread(Thread: TThreadID): DWord;
begin
  RefuseThreads;
end;

function GetCurrentThreadId: TThreadID;
begin
  Result := 1;
end;

procedure ThreadSwitch;
begin
end;

function GetCPUCount: LongWord;
begin
  Result := 1;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;
