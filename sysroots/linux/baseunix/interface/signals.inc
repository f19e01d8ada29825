{ Signals. }

function FpKill(Process: TPid; Signal: cint): cint;
function FpSigAction(Signal: cint; Action, Previous: PSigActionRec): cint;
function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
function FpSigProcMask(How: cint; Signals, Previous: PSigSet): cint;
function FpSigEmptySet(var Signals: TSigSet): cint;
function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigFillSet(var Signals: TSigSet): cint;
function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
function FpSigProcMask(How: cint; const Signals: TSigSet; var Previous: TSigSet): cint;
function FpSigPending(var Signals: TSigSet): cint;
function FpSigSuspend(const Blocked: TSigSet): cint;
function FpPause: cint;
{ Returns the seconds that the previous alarm had left. }
function FpAlarm(Seconds: cuint): cuint;
