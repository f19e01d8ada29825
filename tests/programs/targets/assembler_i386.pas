{ only: i386 because it is that CPU's code }
program AssemblerI386;

{$mode delphi}

type
  TPair = record
    Tag: Byte;
    Value: LongInt;
  end;

var
  Table: array[0..3] of Word = (10, 20, 30, 40);

function Entry(Index: Integer): Integer;
asm
  movzx eax, word ptr [Table + eax * 2]
end;

{ The first three are in eax, edx and ecx, and the last lies lowest. }
function Digits(A, B, C, D: Integer; Wide: Int64; E: Integer): Integer;
asm
  imul eax, 10
  add eax, edx
  imul eax, 10
  add eax, C
  imul eax, 10
  add eax, D
  imul eax, 10
  add eax, dword ptr Wide + 4
  imul eax, 10
  add eax, [ebp + 8]
end;

function FromStack(const Pair: TPair; Scale: Double): Double; stdcall;
asm
  mov eax, Pair
  fild [eax].TPair.Value
  fmul Scale
end;

function Product(A, B: DWord): QWord; cdecl; assembler; nostackframe;
asm
  mov eax, A
  mul B
end;

function Steps(Count: Integer): Integer;
begin
  asm
    mov ecx, Count
    xor esi, esi
  @@again:
    add esi, ecx
    loop @@again
    mov @Result, esi
  end;
end;

{$asmmode att}

function Rotated(Value: DWord; Count: Byte): DWord; assembler;
asm
  movb Count, %cl
  roll %cl, %eax
end;

function Replaced(var Target: Integer; Value, Expected: Integer): Integer; assembler;
var
  State: array[0..27] of Byte;
asm
  fnstenv State
  fldenv State
  xchgl %eax, %ecx
  lock cmpxchgl %edx, (%ecx)
  movl (%ecx), %eax
end;

const
  Pair: TPair = (Tag: 1; Value: -6);
var
  Seven: Integer = 7;
begin
  WriteLn(Entry(2), ' ', Digits(1, 2, 3, 4, Int64(5) shl 32, 6), ' ', FromStack(Pair, 0.5):0:1);
  WriteLn(Product(4000000000, 3), ' ', Steps(4), ' ', HexStr(Rotated($12345678, 8), 8));
  WriteLn(Replaced(Seven, 1, 6), ' ', Replaced(Seven, 2, 7));
end.
