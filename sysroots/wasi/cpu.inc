{ WebAssembly's floats have no state, and its frames and code cannot be inspected. }

{ Has every routine return until a pad takes the exception. An odd word is the buffer of a long jump instead. }
procedure Unwind(Pending: PtrUInt); noreturn; external name 'pxx_unwind';

procedure SysInitFPU;
begin
end;

procedure SysResetFPU;
begin
end;

procedure LongJmp(var Target: Jmp_Buf; Value: LongInt);
begin
  Target.Value := Value + Ord(Value = 0);
  Unwind(PtrUInt(@Target) + 1);
end;

function Get_PC_Addr: CodePointer;
begin
  Result := PxxCallerAddress;
end;

function Get_Caller_Addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  Result := nil;
end;

function Get_Caller_Frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := nil;
end;
