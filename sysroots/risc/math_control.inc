{ Floats round as they are told to, and never trap. }

function GetRoundMode: TFPURoundingMode;
begin
  Result := PxxGetRounding;
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := PxxGetRounding;
  PxxSetRounding(Mode);
end;

{$I math_untrapped.inc}
