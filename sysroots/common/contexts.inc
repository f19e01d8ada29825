{ Long jumps, and the chain of frames: a frame pointer points at the caller's, and the return address follows. }

procedure JumpTo(var Target: Jmp_Buf; Value: PtrUInt); noreturn; external name 'pxx_resume_context';

procedure LongJmp(var Target: Jmp_Buf; Value: LongInt);
begin
  JumpTo(Target, DWord(Value + Ord(Value = 0)));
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
