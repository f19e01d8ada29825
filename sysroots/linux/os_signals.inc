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

procedure RaiseFault;
begin
  FaultAddress := PtrUInt(PxxCallerAddress) - 1;
  HandleErrorAt(FaultCode, CodePointer(FaultAddress));
end;

procedure HandleFault(Signal: LongInt; var Info: TSignalInfo; var Context: TSignalContext); cdecl;
const
  ByArithmeticCause: array[0..7] of Byte = (207, 200, 215, 208, 205, 206, 207, 207);
  Misaligned = 1;
begin
{$if declared(CompleteUnaligned)}
  if (Signal = SignalBus) and (Info.Cause = Misaligned) and CompleteUnaligned(Context) then
    Exit;
{$endif}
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
  WithInfo = 4;
var
  Action: TKernelSigAction;
begin
  Action := Default(TKernelSigAction);
  Action.Handler := @HandleFault;
  Action.Flags := WithInfo;
  KernelSigAction(Signal, @Action, nil);
end;

procedure CatchFaults;
begin
  CatchFault(SignalIllegal);
  CatchFault(SignalBus);
  CatchFault(SignalArithmetic);
  CatchFault(SignalMemory);
end;
