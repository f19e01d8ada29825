{ What the unwinder must know of x86.

  In a frame's word, bits 0 to 5 say which registers are saved, and bit 6 that the frame pointer leads to the frame.
  From bit 8 it counts the words of the frame. }

type
  TContextWords = array[0..SizeOf(Jmp_Buf) div SizeOf(PtrUInt) - 1] of PtrUInt;

const
  EmptyFrame = 1 shl 8;
  StackWord = High(TContextWords) - 1;
  CodeWord = High(TContextWords);

function StackPointerOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := TContextWords(Context)[StackWord];
end;

function CodeAddressOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := TContextWords(Context)[CodeWord];
end;

procedure SetCodeAddress(var Context: Jmp_Buf; Address: PtrUInt); inline;
begin
  TContextWords(Context)[CodeWord] := Address;
end;

{ Makes Context that of the caller. }
procedure LeaveFrame(var Context: Jmp_Buf; Frame: LongWord);
const
  HasFramePointer = $40;
  FrameWord = {$ifdef CPU64} 1 {$else} 3 {$endif};
  { Where each of the saved registers, in the order of saving, is among the words of a context. }
  Positions: array[0..StackWord - 1] of Byte = (FrameWord, 0, {$ifdef CPU64} 2, 3, 4, 5 {$else} 1, 2 {$endif});
var
  Saved: PPtrUInt;
  I: SizeInt;
begin
  if Frame and HasFramePointer <> 0 then
    Saved := PPtrUInt(TContextWords(Context)[FrameWord]) + 2
  else
    Saved := PPtrUInt(StackPointerOf(Context)) + Frame shr 8;
  TContextWords(Context)[StackWord] := PtrUInt(Saved);
  Dec(Saved);
  SetCodeAddress(Context, Saved^);
  for I := 0 to High(Positions) do
    if Odd(Frame shr I) then
    begin
      Dec(Saved);
      TContextWords(Context)[Positions[I]] := Saved^;
    end;
end;
