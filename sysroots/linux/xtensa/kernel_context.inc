{ The thread pointer, and the registers that Linux saves for a signal handler on Xtensa. }

type
  TSignalContext = record
    Header: array[0..4] of DWord;
    ProgramCounter: PtrUInt;
    Special: array[0..6] of DWord;
    case Boolean of
      False: (Link: PtrUInt);
      True: (Registers: array[0..15] of PtrInt);
  end;

procedure SetThreadPointer(Block: PPointer); external name 'pxx_set_thread_pointer';

{ Does the work of a load or store. False for any other instruction. }
function CompleteUnaligned(var Context: TSignalContext): Boolean;
const
  WithByte = 2;
  ShortLoad = 8;
  ShortStore = 9;
  { The operations of WithByte. }
  Load16 = 1;
  Load32 = 2;
  Store16 = 5;
  Store32 = 6;
  LoadSigned16 = 9;
var
  Code, Address: PByte;
  Operation, Elements, Size: SizeInt;
  Held: PPtrInt;
begin
  Code := PByte(Context.ProgramCounter);
  Elements := Code[1] shr 4;
  case Code[0] and 15 of
    ShortLoad: Operation := Load32;
    ShortStore: Operation := Store32;
    WithByte:
    begin
      Operation := Elements;
      Elements := Code[2];
    end;
  else
    Exit(False);
  end;
  Size := 2 shl Ord(Operation in [Load32, Store32]);
  Address := PByte(Context.Registers[Code[1] and 15]) + Elements * Size;
  Held := @Context.Registers[Code[0] shr 4];
  case Operation of
    Load16: Held^ := Unaligned(PWord(Address)^);
    LoadSigned16: Held^ := Unaligned(PSmallInt(Address)^);
    Load32: Move(Address^, Held^, Size);
    Store16, Store32: Move(Held^, Address^, Size);
  else
    Exit(False);
  end;
  Inc(Context.ProgramCounter, 2 + Ord(Code[0] and 15 = WithByte));
  Result := True;
end;

{$I risc_kernel.inc}
