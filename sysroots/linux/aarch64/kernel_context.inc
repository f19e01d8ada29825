{ The thread pointer, and the registers that Linux saves for a signal handler on AArch64. }

type
  TSignalContext = record
    Header: array[0..21] of QWord;
    FaultAddress: QWord;
    Registers: array[0..29] of QWord;
    Link, StackPointer, ProgramCounter: PtrUInt;
  end;

{ The new thread calls Entry with its thread pointer. }
function Clone(Flags: PtrInt; Stack, ParentId, ChildId, ThreadPointer: Pointer; Entry: CodePointer): PtrInt;
  external name 'pxx_clone';
procedure SetThreadPointer(Block: PPointer); external name 'pxx_set_thread_pointer';

{ Makes the interrupted code call Routine when the handler returns. The return address is one past the
  faulting instruction's start, as the unwinder looks one byte back. }
procedure CallFromContext(var Context: TSignalContext; Routine: CodePointer);
begin
  InterruptedLink := Context.Link;
  Context.Link := Context.ProgramCounter + 1;
  Context.ProgramCounter := PtrUInt(Routine);
end;
