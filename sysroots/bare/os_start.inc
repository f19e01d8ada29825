{ From the first instruction to the main program and out again. }

{$I boards.inc}

var
  { The linker puts the thread variables beside this. }
  MainThreadPointer: Pointer; external name 'pxx_main_thread';
  SetUpBoard: TProcedure; external name 'pxx_board';
  NoStrings: array[0..1] of PChar;

procedure MainProgram; external name 'pxx_main';
procedure SetThreadPointer(Block: PPointer); external name 'pxx_set_thread_pointer';

procedure SetUpNothing; public name 'pxx_setup_nothing';
begin
end;

{ On its own, so that no access to a variable can come before it. }
procedure PrepareVariables; noinline;
var
  I: SizeInt;
begin
  for I := 0 to SizeInt(BytesBetween(DataStart, DataEnd)) - 1 do
    PByte(@DataStart)[I] := PByte(@DataImage)[I];
  FillChar(DataEnd, BytesBetween(DataEnd, HeapStart), 0);
  SetThreadPointer(@MainThreadPointer);
end;

procedure RunProgram; noinline;
begin
  argc := 1;
  argv := @NoStrings;
  envp := @NoStrings;
  StackBottom := @HeapEnd;
  StackLength := BytesBetween(HeapEnd, StackEnd);
  SetUpBoard();
  OpenStandardFiles;
  InitializeUnits;
  MainProgram;
  Halt(ExitCode);
end;

procedure Start; public name 'pxx_start';
begin
  PrepareVariables;
  RunProgram;
end;
