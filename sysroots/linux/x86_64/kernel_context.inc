{ The thread pointer, and the registers that Linux saves for a signal handler on x86-64. }

type
  TFloatState = record
    X87Control, X87Status, X87Tags, X87Opcode: Word;
    X87Instruction, X87Operand: QWord;
    Mxcsr: DWord;
  end;

  TSignalContext = record
    Flags, Link: QWord;
    AlternateStack: array[0..2] of QWord;
    Registers: array[0..14] of QWord;
    StackPointer, ProgramCounter: PtrUInt;
    StatusFlags, Segments, Error, Trap, OldMask, FaultAddress: QWord;
    FloatState: ^TFloatState;
  end;

{ The new thread calls Entry with its thread pointer. }
function Clone(Flags: PtrInt; Stack, ParentId, ChildId, ThreadPointer: Pointer; Entry: CodePointer): PtrInt;
  external name 'pxx_clone';

procedure SetThreadPointer(Block: PPointer);
const
  SetFsBase = $1002;
begin
  Block^ := Block;
  Kernel(SysArchControl, SetFsBase, PtrInt(Block));
end;

{ Makes the interrupted code call Routine when the handler returns. The return address is one past the
  faulting instruction's start, as the unwinder looks one byte back. }
procedure CallFromContext(var Context: TSignalContext; Routine: CodePointer);
begin
  Dec(Context.StackPointer, SizeOf(Pointer));
  PPtrUInt(Context.StackPointer)^ := Context.ProgramCounter + 1;
  Context.ProgramCounter := PtrUInt(Routine);
  with Context.FloatState^ do
  begin
    X87Status := 0;
    X87Tags := 0;
    Mxcsr := Mxcsr and not DWord($3F);
  end;
end;
