{ only: riscv32-bare xtensa-bare because the others have a kernel for this }
{ exit: 7 }
program BareConsole;

var
  BoardWriter: TConsoleWriter;

procedure Shout(Characters: PChar; Count: SizeInt);
var
  Letter: Char;
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    Letter := UpCase(Characters[I]);
    BoardWriter(@Letter, 1);
  end;
end;

var
  First, Second, Third: Pointer;
  Used: PtrUInt;
begin
  WriteLn('quiet');
  BoardWriter := ConsoleWriter;
  ConsoleWriter := @Shout;
  WriteLn('loud ', 42);
  ConsoleWriter := BoardWriter;

  Used := GetFPCHeapStatus.CurrHeapUsed;
  First := GetMem(1000);
  Second := GetMem(1000);
  Third := GetMem(1000);
  FreeMem(First);
  FreeMem(Second);
  Second := GetMem(2000);
  WriteLn('neighbours are joined: ', Second = First);
  FreeMem(Second);
  FreeMem(Third);
  WriteLn('left: ', GetFPCHeapStatus.CurrHeapUsed - Used);
  ReturnNilIfGrowHeapFails := True;
  WriteLn('too much is refused: ', GetMem(1 shl 30) = nil);
  Halt(7);
end.
