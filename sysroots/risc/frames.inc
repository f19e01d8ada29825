{ What the unwinder must know of the 32-bit RISC CPUs.

  A frame's word has a bit for each register of Jmp_Buf.Saved, which the frame holds from its top down, and then the
  count of saved floats. Bit 13 says that the frame pointer leads to the frame. From bit 14 it counts the frame in
  units of 16 bytes. }

const
  EmptyFrame = 0;

threadvar
  { A routine that has not saved its return address is left only by a fault, and this was the address then. }
  InterruptedLink: PtrUInt;

{ Makes Context that of the caller. }
procedure LeaveFrame(var Context: Jmp_Buf; Frame: LongWord);
const
  HasFramePointer = 1 shl 13;
var
  Saved: PPtrUInt;
  I: SizeInt;
begin
  if Frame and HasFramePointer <> 0 then
    Context.sp := Context.Saved[1] + 8
  else
    Inc(Context.sp, (Frame shr 14) * 16);
  Context.Saved[0] := InterruptedLink;
  Saved := PPtrUInt(Context.sp);
  for I := 0 to High(Context.Saved) do
    if Odd(Frame shr I) then
    begin
      Dec(Saved);
      Context.Saved[I] := Saved^;
    end;
{$ifdef CPUARM}
  I := Frame shr Length(Context.Saved) and 15;
  Move(Saved[-2 * I], Context.Floats, 8 * I);
{$endif}
end;

function StackPointerOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.sp;
end;

function CodeAddressOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.Saved[0];
end;

procedure SetCodeAddress(var Context: Jmp_Buf; Address: PtrUInt); inline;
begin
  Context.Saved[0] := Address;
end;
