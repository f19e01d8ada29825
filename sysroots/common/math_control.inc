{ For CPUs whose floats always round to the nearest and never trap. A setter changes nothing, as the getters show. }

function GetRoundMode: TFPURoundingMode;
begin
  Result := rmNearest;
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
end;

{$I math_untrapped.inc}
