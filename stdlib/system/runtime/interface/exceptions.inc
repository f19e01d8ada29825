{ Exceptions that have been raised and not yet dealt with. }

type
  PExceptObject = ^TExceptObject;
  TExceptObject = record
    FObject: TObject;
    Addr: CodePointer;
    Next: PExceptObject;
    { Above zero once AcquireExceptionObject has taken over the instance. }
    RefCount: LongInt;
    { The calls that led to Addr, as far as the exception has come. }
    FrameCount: LongInt;
    Frames: PCodePointer;
    { The stack pointer of the last routine that it reached. }
    Landing: PtrUInt;
    FrameRoom: LongInt;
    HasPassedAddr: Boolean;
  end;

  TExceptProc = procedure(Obj: TObject; Addr: CodePointer; FrameCount: LongInt; Frames: PCodePointer);
  TAbstractErrorProc = procedure;
  TSafeCallErrorProc = procedure(Error: HResult; Addr: Pointer);

var
  { Called for an exception that nothing handles, and for each one as it is raised. }
  ExceptProc, RaiseProc: TExceptProc;
  AbstractErrorProc: TAbstractErrorProc;
  SafeCallErrorProc: TSafeCallErrorProc;
  ExceptClass: TClass;
  RaiseMaxFrameCount: LongInt = 16;

{ The newest first. }
function RaiseList: PExceptObject;
function AcquireExceptionObject: Pointer;
procedure ReleaseExceptionObject;
procedure AbstractError;
{ Under the directive $S+, each routine calls this first. }
procedure PxxCheckStack;
{ Unwinds for a `goto` out of a routine. }
procedure PxxLeaveRoutine;
