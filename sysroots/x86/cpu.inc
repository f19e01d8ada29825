{ The float units of x86. }

procedure LoadX87Control(Control: DWord); intrinsic 'set_x87_control';
procedure LoadFloatControl(Control: DWord); intrinsic 'set_float_control';
procedure ResetX87; intrinsic 'reset_x87';

procedure Set8087CW(Control: Word);
begin
  Default8087CW := Control;
  LoadX87Control(Control);
end;

procedure SetMXCSR(Control: DWord);
begin
  DefaultMXCSR := Control;
  LoadFloatControl(Control);
end;

procedure SetSSECSR(Control: DWord);
begin
  SetMXCSR(Control);
end;

procedure SysInitFPU;
begin
  LoadX87Control(Default8087CW);
  LoadFloatControl(DefaultMXCSR);
end;

procedure SysResetFPU;
begin
  ResetX87;
  SysInitFPU;
end;

{$I contexts.inc}
