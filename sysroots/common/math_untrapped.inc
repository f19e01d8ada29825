{ For CPUs whose floats have one precision and never trap. }

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := pmDouble;
end;

function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := GetPrecisionMode;
end;

function GetExceptionMask: TFPUExceptionMask;
begin
  Result := [Low(TFPUException)..High(TFPUException)];
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
begin
  Result := GetExceptionMask;
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
end;
