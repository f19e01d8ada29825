{ Keeps the x87 unit and SSE set alike. }

function GetRoundMode: TFPURoundingMode;
begin
  Result := TFPURoundingMode(Get8087CW shr 10 and 3);
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
  Set8087CW(Get8087CW and $F3FF or Ord(Mode) shl 10);
  SetMXCSR(GetMXCSR and $9FFF or Ord(Mode) shl 13);
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := TFPUPrecisionMode(Get8087CW shr 8 and 3);
end;

function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := GetPrecisionMode;
  Set8087CW(Get8087CW and $FCFF or Ord(Precision) shl 8);
end;

function GetExceptionMask: TFPUExceptionMask;
var
  Each: TFPUException;
begin
  Result := [];
  for Each in TFPUException do
    if Odd(Get8087CW shr Ord(Each)) then
      Include(Result, Each);
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
var
  Each: TFPUException;
  Bits: Word;
begin
  Result := GetExceptionMask;
  Bits := 0;
  for Each in Mask do
    Inc(Bits, 1 shl Ord(Each));
  { One that is pending would be raised as soon as it is unmasked. }
  ClearExceptions(False);
  Set8087CW(Get8087CW and $FFC0 or Bits);
  SetMXCSR(GetMXCSR and $E07F or Bits shl 7);
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
  Default8087CW := Get8087CW;
  DefaultMXCSR := GetMXCSR and $FFC0;
  SysResetFPU;
end;
