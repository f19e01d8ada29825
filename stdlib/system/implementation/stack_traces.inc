{ Stack traces as text. The unwinder collects their addresses. }

function SysBackTraceStr(Address: CodePointer): ShortString;
begin
  Result := '  $' + HexStr(Address);
  OsDescribeAddress(Result, PtrUInt(Address));
end;

procedure WriteFrames(var F: Text; Count: SizeInt; Frames: PCodePointer); noinline;
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    WriteLn(F, BackTraceStrFunc(Frames[I]));
end;

procedure PxxWriteTrace(var F: Text; Address: CodePointer; Count: SizeInt; Frames: PCodePointer);
begin
  WriteFrames(F, 1, @Address);
  WriteFrames(F, Count, Frames);
end;

{ The routines that called the one at Address. Above is a stack pointer below which none counts. }
function CallersOf(Address: CodePointer; Above: Pointer; Room: SizeInt; Frames: PCodePointer): SizeInt; noinline;
var
  Trace: TExceptObject;
begin
  Trace.Addr := Address;
  Trace.Landing := PtrUInt(Above);
  Trace.FrameCount := 0;
  Trace.Frames := Frames;
  Trace.FrameRoom := Room;
  Trace.HasPassedAddr := Above <> nil;
  TraceStack(Trace);
  Result := Trace.FrameCount;
end;

function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
var
  All: array of CodePointer;
begin
  if (SkipFrames < 0) or (Count <= 0) then
    Exit(0);
  SetLength(All, SkipFrames + Count);
  Result := CallersOf(PxxCallerAddress, nil, Length(All), Pointer(All)) - SkipFrames;
  if Result <= 0 then
    Exit(0);
  Move(All[SkipFrames], Frames^, Result * SizeOf(CodePointer));
end;

const
  LongestDump = 256;

procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer);
var
  Frames: array[1..LongestDump] of CodePointer;
begin
  WriteFrames(F, CallersOf(PxxCallerAddress, Frame, LongestDump, @Frames), @Frames);
end;

procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
var
  Frames: array[1..LongestDump] of CodePointer;
begin
  WriteFrames(F, CaptureBacktrace(SkipFrames, LongestDump, @Frames), @Frames);
end;

procedure DumpExceptionBackTrace(var F: Text);
begin
  if Raised <> nil then
    PxxWriteTrace(F, Raised^.Addr, Raised^.FrameCount, Raised^.Frames);
end;

{ An exception has left some of its frames behind. Any other error is still on the stack. }
procedure WriteErrorTrace;
var
  Frames: array[1..32] of CodePointer;
begin
  if (Raised <> nil) and (Raised^.Addr = ErrorAddr) then
    DumpExceptionBackTrace(StdErr)
  else
    PxxWriteTrace(StdErr, ErrorAddr, CallersOf(ErrorAddr, nil, Length(Frames), @Frames), @Frames);
end;
