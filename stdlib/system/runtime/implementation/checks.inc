{ Where compiled code goes when a check fails. }

const
  RangeErrorCode = 201;
  HeapFullCode = 203;
  InvalidPointerCode = 204;
  AbstractErrorCode = 211;
  OverflowErrorCode = 215;
  UnhandledExceptionCode = 217;
  CastErrorCode = 219;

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

procedure AbstractError; public name 'pxx_abstract_error';
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  HandleErrorAt(AbstractErrorCode, PxxCallerAddress);
end;
