{ The float units, long jumps and stack frames of x86-64. }

procedure LoadX87Control(Control: DWord); intrinsic 'set_x87_control';
procedure LoadFloatControl(Control: DWord); intrinsic 'set_float_control';
procedure ResetX87; intrinsic 'reset_x87';
procedure JumpTo(var Target: Jmp_Buf; Value: PtrUInt); noreturn; external name 'pxx_resume_context';

procedure LongJmp(var Target: Jmp_Buf; Value: LongInt);
begin
  JumpTo(Target, DWord(Value + Ord(Value = 0)));
end;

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

function Get_PC_Addr: CodePointer;
begin
  Result := PxxCallerAddress;
end;

function Get_Caller_Addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  if Frame = nil then
    Exit(nil);
  Result := PPointer(Frame)[1];
end;

function Get_Caller_Frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  if Frame = nil then
    Exit(nil);
  Result := PPointer(Frame)^;
end;
