{ Compiles a program and its units to a static executable for x86-64 Linux, in one pass. }
program Sprout;

uses
  Texts, ElfFile, Modules;

begin
  if ParamCount <> 3 then
    Stop('usage: sprout SYSTEM_UNIT PROGRAM OUTPUT');
  WriteExecutable(ParamStr(3), CompileProgram(ParamStr(1), ParamStr(2)));
end.
