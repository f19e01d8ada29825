{ Bits 22 and 23 of FPCR choose the rounding, with up before down. }

function GetRoundMode: TFPURoundingMode;
const
  Modes: array[0..3] of TFPURoundingMode = (rmNearest, rmUp, rmDown, rmTruncate);
begin
  Result := Modes[GetFPCR shr 22 and 3];
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
const
  Codes: array[TFPURoundingMode] of DWord = (0, 2, 1, 3);
begin
  Result := GetRoundMode;
  SetFPCR(GetFPCR and not DWord(3 shl 22) or Codes[Mode] shl 22);
end;

{$I math_untrapped.inc}
