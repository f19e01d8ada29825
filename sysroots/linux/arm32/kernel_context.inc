{ The thread pointer, and the registers that Linux saves for a signal handler on Arm. }

type
  PCoprocessorState = ^TCoprocessorState;
  TCoprocessorState = record
    Kind, Size: DWord;
    Singles: array[0..63] of DWord;
  end;

  TSignalContext = record
    Header: array[0..7] of DWord;
    Registers: array[0..13] of PByte;
    Link, ProgramCounter, Status, FaultAddress: PtrUInt;
    Mask: array[0..31] of DWord;
    FirstCoprocessor: TCoprocessorState;
  end;

procedure SetThreadPointer(Block: PPointer);
const
  SysSetThreadPointer = $F0005;
begin
  Kernel(SysSetThreadPointer, PtrInt(Block));
end;

{ Does the work of a vldr or vstr, the only accesses that must be aligned. False for any other instruction. }
function CompleteUnaligned(var Context: TSignalContext): Boolean;
const
  FloatUnit = $56465001;
var
  Instruction: DWord;
  State: PCoprocessorState;
  Address, Held: PByte;
  Size: SizeInt;
begin
  Instruction := PDWord(Context.ProgramCounter)^;
  Result := (Instruction and $FF600E00 = $ED000A00) and (Instruction shr 16 and 15 <= High(Context.Registers));
  if not Result then
    Exit;
  State := @Context.FirstCoprocessor;
  while State^.Kind <> FloatUnit do
    Inc(PByte(State), State^.Size);
  Held := @State^.Singles[2 * (Instruction shr 12 and 15)];
  Size := 4 shl (Instruction shr 8 and 1);
  Address := Context.Registers[Instruction shr 16 and 15];
  if Odd(Instruction shr 23) then
    Inc(Address, 4 * Byte(Instruction))
  else
    Dec(Address, 4 * Byte(Instruction));
  if Odd(Instruction shr 20) then
    Move(Address^, Held^, Size)
  else
    Move(Held^, Address^, Size);
  Inc(Context.ProgramCounter, 4);
end;

{$I risc_kernel.inc}
