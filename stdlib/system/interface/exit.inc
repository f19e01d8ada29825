{ Run-time errors, and the way out of a program. }

type
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow, reInvalidOp,
    reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation, rePrivInstruction, reControlBreak,
    reStackOverflow, reVarTypeCast, reVarInvalidOp, reVarDispatch, reVarArrayCreate, reVarNotArray, reVarArrayBounds,
    reAssertionFailed, reExternalException, reIntfCastError, reSafeCallError, reQuit, reCodesetConversion,
    reNoDynLibsSupport, reThreadError);
  TErrorProc = procedure(ErrNo: LongInt; Address: CodePointer; Frame: Pointer);
  TAssertErrorProc = procedure(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
  TBackTraceStrFunc = function(Address: CodePointer): ShortString;

const
  RuntimeErrorExitCodes: array[TRuntimeError] of Byte = (0, 203, 204, 200, 201, 215, 207, 208, 205, 206, 219, 216, 218,
    217, 202, 220, 221, 222, 223, 224, 225, 227, 212, 228, 229, 233, 234, 235, 236);

procedure Halt; noreturn;
procedure Halt(Code: LongInt); noreturn;
procedure RunError; noreturn;
procedure RunError(Code: Word); noreturn;
procedure Error(Kind: TRuntimeError);
{ Lets ErrorProc turn the error into an exception; without one, ends the program. }
procedure HandleError(Code: LongInt); noreturn;
procedure HandleErrorAt(Code: LongInt; Address: CodePointer); noreturn;
procedure AddExitProc(Proc: TProcedure);
function IOResult: Word;
procedure PxxCheckIo;
procedure SysAssert(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
procedure PxxAssert(const Message, FileName: ShortString; Line: LongInt);
{ The address, with its routine, and with its line if the program was built with `-g`. }
function SysBackTraceStr(Address: CodePointer): ShortString;
{ The return addresses from that of the calling routine outwards, but for the first SkipFrames. }
function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt; noinline;
procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer = nil); noinline;
procedure Dump_Stack(var F: Text; SkipFrames: LongInt); noinline;
procedure DumpExceptionBackTrace(var F: Text);
procedure PxxWriteTrace(var F: Text; Address: CodePointer; Count: SizeInt; Frames: PCodePointer);

var
  ExitCode: LongInt;
  ExitProc: CodePointer;
  ErrorAddr: CodePointer;
  ErrorCode: Word;
  ErrorProc: TErrorProc;
  AssertErrorProc: TAssertErrorProc = @SysAssert;
  BackTraceStrFunc: TBackTraceStrFunc = @SysBackTraceStr;
  IsMultiThread: LongBool;
  IsConsole: Boolean = True;
  IsLibrary: Boolean;
  ReturnNilIfGrowHeapFails: Boolean;
  StackError: Boolean;

threadvar
  InOutRes: Word;
  StackBottom: Pointer;
  StackLength: SizeUInt;
