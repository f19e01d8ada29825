{ What the unwinder must know of x86-64.

  In a frame's word, bits 0 to 5 say which registers are saved, and bit 6 that rbp leads to the frame. From bit 8
  it counts the words of the frame. }

const
  EmptyFrame = 1 shl 8;

{ Makes Context that of the caller. }
procedure LeaveFrame(var Context: Jmp_Buf; Frame: LongWord);
const
  HasFramePointer = $40;
  { Where each of the saved registers, in the order of saving, is among the words of a context. }
  Positions: array[0..5] of Byte = (1, 0, 2, 3, 4, 5);
var
  Saved: PQWord;
  I: SizeInt;
begin
  if Frame and HasFramePointer <> 0 then
    Context.rsp := Context.rbp + 16
  else
    Inc(Context.rsp, (Frame shr 8) * 8);
  Saved := PQWord(Context.rsp) - 1;
  Context.rip := Saved^;
  for I := 0 to High(Positions) do
    if Odd(Frame shr I) then
    begin
      Dec(Saved);
      PQWord(@Context)[Positions[I]] := Saved^;
    end;
end;

function StackPointerOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.rsp;
end;

function CodeAddressOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.rip;
end;

procedure SetCodeAddress(var Context: Jmp_Buf; Address: PtrUInt); inline;
begin
  Context.rip := Address;
end;
