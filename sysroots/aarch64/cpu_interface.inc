{ What System offers on AArch64 only. }

type
  Jmp_Buf = record
    x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30, sp: QWord;
  end;

function GetFPCR: DWord; intrinsic 'get_float_control';
procedure SetFPCR(Control: DWord); intrinsic 'set_float_control';
procedure SysInitFPU;
procedure SysResetFPU;

{$I contexts_interface.inc}
