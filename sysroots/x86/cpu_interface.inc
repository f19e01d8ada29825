{ What System offers on x86 only. }

type
  Jmp_Buf = record
{$ifdef CPU64}
    rbx, rbp, r12, r13, r14, r15, rsp, rip: QWord;
{$else}
    ebx, esi, edi, bp, sp, pc: DWord;
{$endif}
  end;

var
  { Invalid operations, division by zero and overflow trap. }
  Default8087CW: Word = $1372;
  DefaultMXCSR: DWord = $1900;

function Get8087CW: Word; intrinsic 'get_x87_control';
procedure Set8087CW(Control: Word);
function GetMXCSR: DWord; intrinsic 'get_float_control';
procedure SetMXCSR(Control: DWord);
function GetSSECSR: DWord; intrinsic 'get_float_control';
procedure SetSSECSR(Control: DWord);
procedure SysInitFPU;
procedure SysResetFPU;

{$I contexts_interface.inc}
