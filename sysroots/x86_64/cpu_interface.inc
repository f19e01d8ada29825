{ What System offers on x86-64 only. }

type
  Jmp_Buf = record
    rbx, rbp, r12, r13, r14, r15, rsp, rip: QWord;
  end;
  PJmp_Buf = ^Jmp_Buf;

var
  { Invalid operations, division by zero and overflow trap. }
  Default8087CW: Word = $1372;
  DefaultMXCSR: DWord = $1900;

function SetJmp(var Target: Jmp_Buf): LongInt; external name 'pxx_save_context';
procedure LongJmp(var Target: Jmp_Buf; Value: LongInt); noreturn;

function Get8087CW: Word; intrinsic 'get_x87_control';
procedure Set8087CW(Control: Word);
function GetMXCSR: DWord; intrinsic 'get_float_control';
procedure SetMXCSR(Control: DWord);
function GetSSECSR: DWord; intrinsic 'get_float_control';
procedure SetSSECSR(Control: DWord);
procedure SysInitFPU;
procedure SysResetFPU;

function Get_PC_Addr: CodePointer;
function Get_Caller_Addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
