{ From the host's call to the main program and out again. }

var
  MainInputBuffer, MainOutputBuffer: array[0..16383] of Char;
  NoStrings: PChar;

procedure MainProgram; external name 'pxx_main';
function WasiArgumentSizes(out Count, Size: SizeInt): LongInt; external Wasi name 'args_sizes_get';
function WasiArguments(List: PPChar; Characters: PChar): LongInt; external Wasi name 'args_get';
function WasiEnvironmentSizes(out Count, Size: SizeInt): LongInt; external Wasi name 'environ_sizes_get';
function WasiEnvironment(List: PPChar; Characters: PChar): LongInt; external Wasi name 'environ_get';

procedure RunMainProgram;
begin
  { The stack grows down to address 0. }
  StackLength := PtrUInt(SPtr);
  OpenStandardFiles;
  SetTextBuf(Input, MainInputBuffer, SizeOf(MainInputBuffer));
  SetTextBuf(Output, MainOutputBuffer, SizeOf(MainOutputBuffer));
  InitializeUnits;
  MainProgram;
end;

procedure Start; public name 'pxx_start';
var
  ArgumentsSize, VariableCount, VariablesSize: SizeInt;
  Characters: PChar;
begin
  WasiArgumentSizes(argc, ArgumentsSize);
  WasiEnvironmentSizes(VariableCount, VariablesSize);
  argv := PxxMapPages((argc + VariableCount + 2) * SizeOf(PChar) + ArgumentsSize + VariablesSize);
  envp := argv + argc + 1;
  Characters := PChar(envp + VariableCount + 1);
  WasiArguments(argv, Characters);
  WasiEnvironment(envp, Characters + ArgumentsSize);
  RunMainProgram;
  Halt(ExitCode);
end;

{ A library has no arguments and no environment, and is never finalised. }
procedure PxxStartLibrary;
begin
  IsLibrary := True;
  argc := 1;
  argv := @NoStrings;
  envp := @NoStrings;
  RunMainProgram;
end;
