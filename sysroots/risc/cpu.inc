{ The float unit, or what stands in for one. }

function GetFloatControl: DWord; intrinsic 'get_float_control';
procedure SetFloatControl(Control: DWord); intrinsic 'set_float_control';

{$ifdef FPUSOFT}
threadvar
  CurrentRounding: TFPURoundingMode;

{ Compiled code calls these two for the intrinsics, which keep the optimiser from moving float operations past them. }
function GetSoftControl: TFPURoundingMode; public name 'pxx_get_float_control';
begin
  Result := CurrentRounding;
end;

procedure SetSoftControl(Mode: TFPURoundingMode); public name 'pxx_set_float_control';
begin
  CurrentRounding := Mode;
end;

function PxxGetRounding: TFPURoundingMode;
begin
  Result := TFPURoundingMode(GetFloatControl);
end;

procedure PxxSetRounding(Mode: TFPURoundingMode);
begin
  SetFloatControl(Ord(Mode));
end;
{$else}
const
  RoundingShift = 22;
  { VFP has up before down, and Pascal down before up. }
  Exchanged: array[0..3] of Byte = (0, 2, 1, 3);

function PxxGetRounding: TFPURoundingMode;
begin
  Result := TFPURoundingMode(Exchanged[GetFloatControl shr RoundingShift and 3]);
end;

procedure PxxSetRounding(Mode: TFPURoundingMode);
begin
  SetFloatControl(GetFloatControl and not DWord(3 shl RoundingShift) or Exchanged[Ord(Mode)] shl RoundingShift);
end;

function CurrentRounding: TFPURoundingMode; inline;
begin
  Result := PxxGetRounding;
end;
{$endif}

procedure SysInitFPU;
begin
  SetFloatControl(0);
end;

{ No exception is ever pending. }
procedure SysResetFPU;
begin
end;

{$I float_bits.inc}
{$I float_conversions.inc}
{$ifdef FPUSOFT}
{$I float_arithmetic.inc}
{$endif}
{$I contexts.inc}
