{ What the unwinder must know of AArch64.

  In a frame's word, bits 0 to 9 say which of x19 to x28 are saved, bit 10 that x29 and x30 are, and bit 11 that x29
  leads to the frame. From bit 12 it counts the frame in units of 16 bytes. }

const
  EmptyFrame = 0;

threadvar
  { A routine that makes no calls is left only by a fault, and this was its return address then. }
  InterruptedLink: PtrUInt;

{ Makes Context that of the caller. }
procedure LeaveFrame(var Context: Jmp_Buf; Frame: LongWord);
const
  SavesLink = $400;
  HasFramePointer = $800;
var
  Saved: PQWord;
  I: SizeInt;
begin
  if Frame and HasFramePointer <> 0 then
    Context.sp := Context.x29 + 16
  else
    Inc(Context.sp, (Frame shr 12) * 16);
  Saved := PQWord(Context.sp);
  if Frame and SavesLink = 0 then
    Context.x30 := InterruptedLink
  else
  begin
    Dec(Saved, 2);
    Context.x29 := Saved[0];
    Context.x30 := Saved[1];
  end;
  for I := 0 to 9 do
    if Odd(Frame shr I) then
    begin
      Dec(Saved);
      PQWord(@Context)[I] := Saved^;
    end;
end;

function StackPointerOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.sp;
end;

function CodeAddressOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.x30;
end;

procedure SetCodeAddress(var Context: Jmp_Buf; Address: PtrUInt); inline;
begin
  Context.x30 := Address;
end;
