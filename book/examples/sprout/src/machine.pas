{ The instructions of x86-64. A value is computed in RAX, and waits on the stack. The right operand is in RCX.

  A jump forwards is one of a chain: until it lands, its displacement holds the place of the one before it. }
unit Machine;

interface

const
  CodeAddress = $401000;
  DataAddress = $10000000;
  CodeLimit = $100000;
  NoJumps = 0;

type
  TCondition = (Always, IfEqual, IfNotEqual, IfLess, IfNotLess, IfNotGreater, IfGreater);

var
  Code: array[0..CodeLimit] of Byte;
  CodeSize, DataSize: Integer;

{ The lowest byte of a number, which it then loses. }
function TakeByte(var Number: Integer): Byte;
{ Returns the address of a copy of the string, with its length before it. }
function EmitText(const S: string): Integer;
function ReserveGlobal(Size: Integer): Integer;

procedure LoadConstant(Value: Integer);
procedure LoadLocalAddress(Offset: Integer);
procedure AddConstant(Value: Integer);
procedure MultiplyByConstant(Value: Integer);
{ From the address in RAX. }
procedure Load(Size: Integer);
{ Wraps RAX to what that many bytes hold. }
procedure Narrow(Size: Integer);
procedure Push;
{ These take their left operand, or their address, off the stack. }
procedure Store(Size: Integer);
procedure CopyBytes(Size: Integer);
procedure Operate(const Symbol: string);
procedure Compare;
procedure CompareWith(Value: Integer);
procedure LoadCondition(Condition: TCondition);

function Jump(Condition: TCondition; Chain: Integer): Integer;
procedure LandAt(Chain, Place: Integer);
procedure Land(Chain: Integer);
procedure Call(Place: Integer);
{ Returns the place that LeaveFrame needs. The frame starts as zeros. }
function EnterFrame: Integer;
procedure LeaveFrame(Entered, FrameSize, ArgumentSize: Integer);
procedure LoadStackPointer;
{ The body of a routine whose arguments are the number of a system call and four more. }
procedure CallKernel;

implementation

uses
  Texts;

function TakeByte(var Number: Integer): Byte;
begin
  Result := Number and 255;
  Number := (Number - Result) div 256;
end;

procedure EmitByte(Value: Byte);
begin
  if CodeSize = CodeLimit then
    Stop('the program is too large');
  Code[CodeSize] := Value;
  Inc(CodeSize);
end;

{ Bytes in hexadecimal, with a space between them. }
procedure Emit(const Bytes: string);
var
  I: Integer;
begin
  for I := 0 to Length(Bytes) div 3 do
    EmitByte(16 * HexValue(Bytes[3 * I + 1]) + HexValue(Bytes[3 * I + 2]));
end;

procedure EmitNumber(Number: Integer);
var
  I: Integer;
begin
  for I := 1 to 4 do
    EmitByte(TakeByte(Number));
end;

procedure EmitWith(const Bytes: string; Number: Integer);
begin
  Emit(Bytes);
  EmitNumber(Number);
end;

{ Replaces the four bytes before Place, and returns what they held, which is not negative. }
function Patch(Place, Number: Integer): Integer;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 4 do
    Result := 256 * Result + Code[Place - I];
  for I := 4 downto 1 do
    Code[Place - I] := TakeByte(Number);
end;

function EmitText(const S: string): Integer;
var
  Over, I: Integer;
begin
  Over := Jump(Always, NoJumps);
  Result := CodeAddress + CodeSize;
  EmitNumber(Length(S));
  for I := 1 to Length(S) do
    EmitByte(Ord(S[I]));
  Land(Over);
end;

function ReserveGlobal(Size: Integer): Integer;
begin
  Result := DataAddress + DataSize;
  DataSize := DataSize + Size;
end;

procedure LoadConstant(Value: Integer);
begin
  EmitWith('48 C7 C0', Value); { mov rax, Value }
end;

procedure LoadLocalAddress(Offset: Integer);
begin
  EmitWith('48 8D 85', Offset); { lea rax, [rbp + Offset] }
end;

procedure AddConstant(Value: Integer);
begin
  if Value <> 0 then
    EmitWith('48 05', Value); { add rax, Value }
end;

procedure MultiplyByConstant(Value: Integer);
begin
  if Value <> 1 then
    EmitWith('48 69 C0', Value); { imul rax, rax, Value }
end;

procedure Load(Size: Integer);
begin
  case Size of
    1: Emit('0F B6 00'); { movzx eax, byte [rax] }
    4: Emit('48 63 00'); { movsxd rax, dword [rax] }
    8: Emit('48 8B 00'); { mov rax, [rax] }
  end;
end;

procedure Narrow(Size: Integer);
begin
  case Size of
    1: Emit('0F B6 C0'); { movzx eax, al }
    4: Emit('48 63 C0'); { movsxd rax, eax }
  end;
end;

procedure Push;
begin
  Emit('50'); { push rax }
end;

procedure Store(Size: Integer);
begin
  Emit('59'); { pop rcx }
  case Size of
    1: Emit('88 01'); { mov [rcx], al }
    4: Emit('89 01'); { mov [rcx], eax }
    8: Emit('48 89 01'); { mov [rcx], rax }
  end;
end;

procedure CopyBytes(Size: Integer);
begin
  EmitWith('5F 48 89 C6 B9', Size); { pop rdi; mov rsi, rax; mov ecx, Size }
  Emit('F3 A4'); { rep movsb }
end;

procedure Operate(const Symbol: string);
begin
  Emit('48 89 C1 58'); { mov rcx, rax; pop rax }
  case Symbol[1] of
    '+': Emit('48 01 C8'); { add rax, rcx }
    '-': Emit('48 29 C8'); { sub rax, rcx }
    '*': Emit('48 0F AF C1'); { imul rax, rcx }
    'a': Emit('48 21 C8'); { and rax, rcx }
    'o': Emit('48 09 C8'); { or rax, rcx }
    'd': Emit('48 99 48 F7 F9'); { cqo; idiv rcx }
    'm': Emit('48 99 48 F7 F9 48 89 D0'); { cqo; idiv rcx; mov rax, rdx }
  end;
end;

procedure Compare;
begin
  Emit('59 48 39 C1'); { pop rcx; cmp rcx, rax }
end;

procedure CompareWith(Value: Integer);
begin
  EmitWith('48 3D', Value); { cmp rax, Value }
end;

function ConditionCode(Condition: TCondition): Integer;
begin
  Result := HexValue(Copy('45CDEF', Ord(Condition), 1)[1]);
end;

procedure LoadCondition(Condition: TCondition);
begin
  Emit('0F');
  EmitByte($90 + ConditionCode(Condition));
  Emit('C0'); { setcc al }
  Narrow(1);
end;

function Jump(Condition: TCondition; Chain: Integer): Integer;
begin
  if Condition = Always then
    Emit('E9')
  else
  begin
    Emit('0F');
    EmitByte($80 + ConditionCode(Condition));
  end;
  EmitNumber(Chain);
  Result := CodeSize;
end;

procedure LandAt(Chain, Place: Integer);
begin
  while Chain <> NoJumps do
    Chain := Patch(Chain, Place - Chain);
end;

procedure Land(Chain: Integer);
begin
  LandAt(Chain, CodeSize);
end;

procedure Call(Place: Integer);
begin
  EmitWith('E8', Place - CodeSize - 5);
end;

function EnterFrame: Integer;
begin
  EmitWith('55 48 89 E5 B9', 0); { push rbp; mov rbp, rsp; mov ecx, FrameSize }
  Result := CodeSize;
  Emit('48 29 CC 48 89 E7 31 C0 F3 AA'); { sub rsp, rcx; mov rdi, rsp; xor eax, eax; rep stosb }
end;

procedure LeaveFrame(Entered, FrameSize, ArgumentSize: Integer);
begin
  Patch(Entered, FrameSize);
  EmitWith('C9 59 48 81 C4', ArgumentSize); { leave; pop rcx; add rsp, ArgumentSize }
  Emit('51 C3'); { push rcx; ret }
end;

procedure LoadStackPointer;
begin
  Emit('48 89 E0'); { mov rax, rsp }
end;

procedure CallKernel;
begin
  Emit('5B 41 5A 5A 5E 5F 58'); { pop rbx; pop r10; pop rdx; pop rsi; pop rdi; pop rax }
  Emit('0F 05 53 C3'); { syscall; push rbx; ret }
end;

end.
