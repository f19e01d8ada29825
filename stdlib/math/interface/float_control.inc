{ How floats round, and which of their exceptions are ignored. Each setter returns the setting before. }

type
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;

function GetRoundMode: TFPURoundingMode;
function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);
