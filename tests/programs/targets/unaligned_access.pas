{ only: x86_64 i386 aarch64 arm32 riscv32 xtensa wasm32 riscv32-bare xtensa-bare because the bare ones mend no fault }
program UnalignedAccess;

type
  TPacked = packed record
    Tag: Byte;
    Small: SmallInt;
    Wide: Int64;
    Real: Double;
  end;

var
  Storage: array[0..7] of QWord;
  Odd: PByte;
begin
  Odd := PByte(@Storage) + 1 + ParamCount;
  Unaligned(PLongInt(Odd)^) := -70000;
  Unaligned(PDouble(Odd + 4)^) := 2.5;
  Inc(Unaligned(PSmallInt(Odd + 12)^), -3);
  WriteLn(Unaligned(PLongInt(Odd)^), ' ', Unaligned(PDouble(Odd + 4)^):0:1, ' ', Unaligned(PSmallInt(Odd + 12)^));
  with TPacked(Pointer(Odd + 15)^) do
  begin
    Small := -300;
    Wide := Small * Int64(100000000);
    Real := Wide / 4;
    WriteLn(Small, ' ', Wide, ' ', Real:0:0);
  end;
end.
