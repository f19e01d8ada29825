{ Long jumps and stack frames. The CPU declares Jmp_Buf. }

type
  PJmp_Buf = ^Jmp_Buf;

function SetJmp(var Target: Jmp_Buf): LongInt; external name 'pxx_save_context';
procedure LongJmp(var Target: Jmp_Buf; Value: LongInt); noreturn;

function Get_PC_Addr: CodePointer;
function Get_Caller_Addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
