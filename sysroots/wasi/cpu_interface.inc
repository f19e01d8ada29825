{ What System offers on WebAssembly only. }

type
  { The compiler fills the first two. }
  Jmp_Buf = record
    Frame: Pointer;
    Resumption, Value: LongInt;
  end;

procedure SysInitFPU;
procedure SysResetFPU;

{$I contexts_interface.inc}
