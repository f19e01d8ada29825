{ From the kernel's first instruction to the main program and out again. }

const
  MainStackSize = 8 * 1024 * 1024;

var
  { The linker puts the first thread's variables beside this. }
  MainThreadPointer: Pointer; external name 'pxx_main_thread';
  MainInputBuffer, MainOutputBuffer: array[0..16383] of Char;

procedure MainProgram; external name 'pxx_main';

procedure Start(Stack: PPtrInt); cdecl; public name 'pxx_start';
begin
  SetThreadPointer(@MainThreadPointer);
  argc := Stack^;
  argv := PPChar(Stack + 1);
  envp := argv + argc + 1;
  StackLength := MainStackSize;
  StackBottom := Pointer(Stack) - MainStackSize;
  SysInitFPU;
  CatchFaults;
  OpenStandardFiles;
  SetTextBuf(Input, MainInputBuffer, SizeOf(MainInputBuffer));
  SetTextBuf(Output, MainOutputBuffer, SizeOf(MainOutputBuffer));
  InitializeUnits;
  MainProgram;
  Halt(ExitCode);
end;
