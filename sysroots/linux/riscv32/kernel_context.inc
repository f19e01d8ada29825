{ The thread pointer, and the registers that Linux saves for a signal handler on RISC-V. }

type
  TSignalContext = record
    Header: array[0..39] of DWord;
    ProgramCounter, Link: PtrUInt;
  end;

procedure SetThreadPointer(Block: PPointer); external name 'pxx_set_thread_pointer';

{$I risc_kernel.inc}
