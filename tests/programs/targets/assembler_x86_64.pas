{ only: x86_64 because it is that CPU's code }
program AssemblerX8664;

uses
  SysUtils;

type
  TPair = record
    Tag: Byte;
    Value: Int64;
  end;
  TVector = array[0..3] of Single;
  TWide = record
    A, B, C: Int64;
  end;
  TCounter = class
    Count: LongInt;
    function Add(Amount: LongInt): LongInt;
  end;

const
  Factor = 3;

var
  Total: Int64 = 40;
  Table: array[0..3] of Word = (10, 20, 30, 40);

function Doubled(X: Int64): Int64;
begin
  Result := 2 * X;
end;

function SumOfBytes(Start: PByte; Count: SizeInt): DWord; assembler; nostackframe;
asm
  xorl %eax, %eax
  testq %rsi, %rsi
  jz .Ldone
  .balign 16
.Lnext:
  movzbl -1(%rdi,%rsi,1), %edx
  addl %edx, %eax
  decq %rsi
  jnz .Lnext
.Ldone:
end;

function Scaled(var Pair: TPair): Int64; assembler;
asm
  imulq $Factor, TPair.Value(Pair), %rax
  addq Total(%rip), %rax
  movslq .Lten(%rip), %rcx
  leaq (%rax,%rcx,4), %rax
  jmp .Lpast
.Lten:
  .long 10
.Lpast:
end;

function Difference(A, B: Extended): Extended; assembler;
asm
  fldt A
  fldt B
  fsubrp %st, %st(1)
end;

{$asmmode intel}

function TCounter.Add(Amount: LongInt): LongInt; assembler; nostackframe;
asm
  mov eax, Amount
  lock xadd [Self].Count, eax
  add eax, [rdi + TCounter.Count]
end;

function Eighth(A, B, C, D, E, F: Byte; G: Word; H: Int64; Real: Double): Double; assembler;
var
  Kept: Int64;
asm
  movzx eax, G
  add rax, H
  add al, F
  mov Kept, rax
  cvtsi2sd xmm1, Kept
  mulsd Real, xmm1
  movsd Result, Real
end;

procedure Multiply(var Into: TVector; const By: TVector); assembler; nostackframe;
asm
  movups xmm0, [Into]
  movups xmm1, dqword ptr [By]
  mulps xmm0, xmm1
  shufps xmm0, xmm0, 00011011b
  movaps xmm1, xmm0
  cmpltps xmm1, [rip + @limits]
  andps xmm0, xmm1
  movups [Into], xmm0
  ret
  align 16
@limits:
  dd $42000000, 42000000h, $42000000, $42000000
end;

function Swapped(Pair: TPair): TPair; assembler; nostackframe;
asm
  mov rax, rsi
  movzx edx, dil
end;

function Spread(X: Int64): TWide; assembler; nostackframe;
asm
  mov [rdi].TWide.A, rsi
  mov qword ptr [rdi + TWide.B], -1
  mov [rdi + 2 * 8], rsi
  shl qword ptr [rdi + TYPE TWide - 8], 4
  mov rax, rdi
end;

function WithBlocks(var Pair: TPair; Step: LongInt): Int64;
var
  Letters: array[0..7] of Char;
  Own: TPair;
  Round: Integer;
begin
  Result := 0;
  Letters := 'abcdefgh';
  for Round := 1 to 3 do
    asm
      mov rbx, Pair
      movsxd rdi, Step
      add rdi, [rbx].TPair.Value
      call Doubled
      add Result, rax
      mov Own.Value, rax
      inc Step
      {$ifdef NEVER} ud2 {$endif} // Neither counts.
      lea rdi, Letters; mov ecx, Round; mov al, 'z'
      rep stosb
      lea rdx, [rip + Table]
      movzx r12d, word ptr [rdx + 2 * 3]
      add [rip + Total], r12
    end ['rax', 'rbx', 'rcx', 'rdx', 'rsi', 'rdi', 'r12'];
  WriteLn(Letters, ' ', Own.Value);
end;

procedure Fault(Address: Pointer);
begin
  asm
    mov rax, Address
    push rax
    mov eax, [rax]
    pop rax
  end;
end;

var
  Bytes: array[0..3] of Byte = (1, 2, 3, 250);
  Pair: TPair = (Tag: 7; Value: 100);
  Vector: TVector = (1, 2, 3, 4);
  Counter: TCounter;
begin
  WriteLn(SumOfBytes(@Bytes, 4), ' ', SumOfBytes(nil, 0), ' ', Scaled(Pair), ' ', Difference(5, 1.5):0:1);
  Counter := TCounter.Create;
  Counter.Count := 5;
  WriteLn(Counter.Add(2), ' ', Counter.Count, ' ', Eighth(1, 2, 3, 4, 5, 6, 300, 20, 0.5):0:1);
  Counter.Free;
  Multiply(Vector, Vector);
  Multiply(Vector, Vector);
  WriteLn(Vector[0]:0:0, ' ', Vector[1]:0:0, ' ', Vector[2]:0:0, ' ', Vector[3]:0:0);
  WriteLn(Swapped(Pair).Tag, ' ', Swapped(Pair).Value, ' ', Spread(3).A, ' ', Spread(3).B, ' ', Spread(3).C);
  WriteLn(WithBlocks(Pair, 1));
  WriteLn(Total);
  try
    Fault(nil);
  except
    on EAccessViolation do
      WriteLn('caught');
  end;
end.
