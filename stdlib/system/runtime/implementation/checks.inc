{ Where compiled code goes when a check fails. }

const
  DivideErrorCode = 200;
  RangeErrorCode = 201;
  StackOverflowCode = 202;
  HeapFullCode = 203;
  InvalidPointerCode = 204;
  UnconstructedCode = 210;
  AbstractErrorCode = 211;
  OverflowErrorCode = 215;
  UnhandledExceptionCode = 217;
  CastErrorCode = 219;

procedure DivideError; noreturn; public name 'pxx_divide_error';
begin
  HandleErrorAt(DivideErrorCode, PxxCallerAddress);
end;

procedure RangeError; noreturn; public name 'pxx_range_error';
begin
  HandleErrorAt(RangeErrorCode, PxxCallerAddress);
end;

procedure OverflowError; noreturn; public name 'pxx_overflow_error';
begin
  HandleErrorAt(OverflowErrorCode, PxxCallerAddress);
end;

procedure CastError; noreturn; public name 'pxx_cast_error';
begin
  HandleErrorAt(CastErrorCode, PxxCallerAddress);
end;

function OutOfMemory: Pointer;
begin
  if not ReturnNilIfGrowHeapFails then
    HandleError(HeapFullCode);
  Result := nil;
end;

procedure AbstractError; public name 'pxx_abstract_error';
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  HandleErrorAt(AbstractErrorCode, PxxCallerAddress);
end;

procedure PxxCheckObject(Instance: Pointer; VmtOffset: SizeInt);
var
  Vmt: PVmt;
begin
  Vmt := nil;
  if Instance <> nil then
    Vmt := PPVmt(Instance + VmtOffset)^;
  if (Vmt = nil) or (Vmt^.vInstanceSize = 0) or (Vmt^.vInstanceSize + Vmt^.vInstanceSize2 <> 0) then
    HandleErrorAt(UnconstructedCode, PxxCallerAddress);
end;

procedure PxxCheckStack;
const
  { Left for the frame being entered, the program's arguments, and dealing with the error. }
  Margin = 256 * 1024;
begin
  if not StackError and (PtrUInt(SPtr - StackBottom) < Margin) and (StackLength > 2 * Margin) then
  begin
    StackError := True;
    HandleErrorAt(StackOverflowCode, PxxCallerAddress);
  end;
end;
