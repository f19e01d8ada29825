{ Signals. }

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Answer(Kernel(SysKill, Process, Signal));
end;

function FpSigAction(Signal: cint; Action, Previous: PSigActionRec): cint;
var
  Wanted, Former: TKernelSigAction;
begin
  if Action = nil then
    Result := Answer(KernelSigAction(Signal, nil, @Former))
  else
  begin
    Wanted.Handler := CodePointer(Action^.sa_handler);
    Wanted.Flags := Action^.sa_flags;
    Move(Action^.sa_mask, Wanted.Mask, KernelSigSetSize);
    Result := Answer(KernelSigAction(Signal, @Wanted, @Former));
  end;
  if (Result < 0) or (Previous = nil) then
    Exit;
  Previous^ := Default(SigActionRec);
  Previous^.sa_handler := SigActionHandler(Former.Handler);
  Previous^.sa_flags := Former.Flags;
  Move(Former.Mask, Previous^.sa_mask, KernelSigSetSize);
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action, Previous: SigActionRec;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(Handler);
  if FpSigAction(Signal, @Action, @Previous) < 0 then
    Exit(SignalHandler(Pointer(SIG_ERR)));
  Result := SignalHandler(Previous.sa_handler);
end;

function FpSigProcMask(How: cint; Signals, Previous: PSigSet): cint;
begin
  Result := Answer(Kernel(SysSigProcMask, How, PtrInt(Signals), PtrInt(Previous), KernelSigSetSize));
end;

function FpSigEmptySet(var Signals: TSigSet): cint;
begin
  Result := 0;
  FillChar(Signals, SizeOf(Signals), 0);
end;

function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
begin
  PByte(@Signals)[(Signal - 1) shr 3] := PByte(@Signals)[(Signal - 1) shr 3] or 1 shl ((Signal - 1) and 7);
  Result := 0;
end;

function FpSigFillSet(var Signals: TSigSet): cint;
begin
  Result := 0;
  FillChar(Signals, SizeOf(Signals), $FF);
end;

function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := MarkHandle(Signal - 1, TFDSet(Signals), False);
end;

function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
begin
  Result := FpFD_ISSET(Signal - 1, TFDSet(Signals));
end;

function FpSigProcMask(How: cint; const Signals: TSigSet; var Previous: TSigSet): cint;
begin
  Result := FpSigProcMask(How, PSigSet(@Signals), PSigSet(@Previous));
end;

function FpSigPending(var Signals: TSigSet): cint;
begin
  Result := Answer(Kernel(SysSigPending, PtrInt(@Signals), KernelSigSetSize));
end;

function FpSigSuspend(const Blocked: TSigSet): cint;
begin
  Result := Answer(Kernel(SysSigSuspend, PtrInt(@Blocked), KernelSigSetSize));
end;

function FpPause: cint;
begin
  Result := FpPoll(nil, 0, -1);
end;

function FpAlarm(Seconds: cuint): cuint;
var
  Wanted, Previous: record
    Interval: array[0..1] of clong;
    Seconds, Microseconds: clong;
  end;
begin
  FillChar(Wanted, SizeOf(Wanted), 0);
  Wanted.Seconds := Seconds;
  Kernel(SysSetTimer, 0, PtrInt(@Wanted), PtrInt(@Previous));
  Result := Previous.Seconds + Ord(Previous.Microseconds > 0);
end;
