{ From the kernel's first instruction to the main program and out again.

  A program is alone in its process, or hosted: it has the C library, which then starts and ends the process and makes
  its threads. What differs is defined twice, and the linker keeps one of each pair. }

const
  MainStackSize = 8 * 1024 * 1024;

type
  TConstructor = procedure(Count: LongInt; Arguments, Environment: PPChar); cdecl;

var
  { The linker puts the first thread's variables beside this. }
  MainThreadPointer: Pointer; external name 'pxx_main_thread';
  FirstRelocation: PtrUInt; external name 'pxx_relocations_start';
  EndOfRelocations: PtrUInt; external name 'pxx_relocations_end';
  FirstConstructor: CodePointer; external name 'pxx_constructors_start';
  EndOfConstructors: CodePointer; external name 'pxx_constructors_end';
  MainInputBuffer, MainOutputBuffer: array[0..16383] of Char;
  { Without this, the C library of i386 takes the program for one from before 1999. }
  UsesModernStreams: LongInt = $20001; public name '_IO_stdin_used';

procedure MainProgram; external name 'pxx_main';
procedure StartC(Main: CodePointer; Count: LongInt; Arguments: PPChar; Init, Fini, AtExit, Stack: Pointer); cdecl;
  external name '__libc_start_main$host';

procedure TakeArguments(Count: LongInt; Arguments, Environment: PPChar); inline;
begin
  argc := Count;
  argv := Arguments;
  envp := Environment;
  StackLength := MainStackSize;
  StackBottom := Pointer(Arguments) - MainStackSize;
end;

procedure RunProgram; noreturn;
begin
  SysInitFPU;
  CatchFaults;
  OpenStandardFiles;
  SetTextBuf(Input, MainInputBuffer, SizeOf(MainInputBuffer));
  SetTextBuf(Output, MainOutputBuffer, SizeOf(MainOutputBuffer));
  InitializeUnits;
  MainProgram;
  Halt(ExitCode);
end;

{ For a position-independent program with no loader. Each relocation starts with the offset of a word. }
procedure MoveAddresses; noinline;
const
  WordsInRelocation = {$ifdef CPU64} 3 {$else} 2 {$endif};
var
  Relocation: PPtrUInt;
begin
  Relocation := @FirstRelocation;
  while Relocation <> @EndOfRelocations do
  begin
    Inc(PPtrUInt(PByte(@Image) + Relocation^)^, PtrUInt(@Image));
    Inc(Relocation, WordsInRelocation);
  end;
end;

procedure StartAlone(Stack: PPtrInt); cdecl; public name 'pxx_start$alone';
var
  Next: PCodePointer;
begin
  MoveAddresses;
  SetThreadPointer(@MainThreadPointer);
  TakeArguments(Stack^, PPChar(Stack + 1), PPChar(Stack + Stack^ + 2));
  Next := @FirstConstructor;
  while Next <> @EndOfConstructors do
  begin
    TConstructor(Next^)(argc, argv, envp);
    Inc(Next);
  end;
  RunProgram;
end;

{ Any of the C library's threads may call Pascal code. }
procedure RunHosted(Count: LongInt; Arguments, Environment: PPChar); cdecl;
begin
  IsMultiThread := True;
  TakeArguments(Count, Arguments, Environment);
  RunProgram;
end;

procedure StartHosted(Stack: PPtrInt; EndLoader: CodePointer); cdecl; public name 'pxx_start$hosted';
begin
  StartC(@RunHosted, Stack^, PPChar(Stack + 1), nil, nil, EndLoader, Stack);
end;

{ In a shared library or an object for C. The float units and the signals are the host's. }
procedure Load(Count: LongInt; Arguments, Environment: PPChar); cdecl;
begin
  IsLibrary := True;
  IsMultiThread := True;
  TakeArguments(Count, Arguments, Environment);
  OpenStandardFiles;
  InitializeUnits;
end;

{ The `main` of a program that is made an object for C. }
procedure RunAsMain; cdecl; public name 'pxx_c_main';
begin
  IsLibrary := False;
  SysInitFPU;
  CatchFaults;
  MainProgram;
  Halt(ExitCode);
end;

var
  OnLoad: CodePointer = @Load; public name 'pxx_constructor';
  OnUnload: CodePointer = @EndRunTime; public name 'pxx_destructor';
  ThreadModule: Pointer; external name 'pxx_thread_module';

threadvar
  FirstInThread: Byte; external name 'pxx_first_in_thread';

function ThreadBlockOf(Module: Pointer): PByte; cdecl; external name '__tls_get_addr$host';

{ A shared library's code addresses thread variables as an executable's does, and then adds this. }
function ThreadShift: PtrInt; public name 'pxx_thread_shift';
begin
  Result := ThreadBlockOf(@ThreadModule) - PByte(@FirstInThread);
end;
