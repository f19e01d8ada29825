{ Turns hardware faults into run-time errors, raised as if the faulting instruction had made a call. }

{$I kernel_context.inc}

const
  SignalIllegal = 4;
  SignalBus = 7;
  SignalArithmetic = 8;
  SignalMemory = 11;

type
  TSignalInfo = record
    Number, Error, Cause: LongInt;
  end;

threadvar
  FaultCode: Byte;

procedure ReturnFromSignal; external name 'pxx_signal_return';

procedure RaiseFault;
begin
  HandleErrorAt(FaultCode, PxxCallerAddress - 1);
end;

procedure HandleFault(Signal: LongInt; var Info: TSignalInfo; var Context: TSignalContext); cdecl;
const
  ByArithmeticCause: array[0..7] of Byte = (207, 200, 215, 208, 205, 206, 207, 207);
begin
  case Signal of
    SignalArithmetic: FaultCode := ByArithmeticCause[Info.Cause and 7];
    SignalBus: FaultCode := 214;
  else
    FaultCode := 216;
  end;
  CallFromContext(Context, @RaiseFault);
end;

procedure CatchFault(Signal: LongInt);
const
  WithInfoAndRestorer = $04000004;
var
  Action: record
    Handler: CodePointer;
    Flags: PtrUInt;
    Restorer: CodePointer;
    Mask: QWord;
  end;
begin
  Action.Handler := @HandleFault;
  Action.Flags := WithInfoAndRestorer;
  Action.Restorer := @ReturnFromSignal;
  Action.Mask := 0;
  Kernel(SysSigAction, Signal, PtrInt(@Action), 0, SizeOf(Action.Mask));
end;

procedure CatchFaults;
begin
  CatchFault(SignalIllegal);
  CatchFault(SignalBus);
  CatchFault(SignalArithmetic);
  CatchFault(SignalMemory);
end;
