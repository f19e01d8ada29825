{ Walks the stack by the table that the linker gathers: records in the order of the code that they cover. }

type
  PUnwindRecord = ^TUnwindRecord;
  TUnwindRecord = record
    { From the address of this record. }
    Start: LongInt;
    Length: LongWord;
    { From the start; 0 where there is no landing pad. }
    Pad: LongInt;
    { Bits 0 to 5: which registers are saved. Bit 6: rbp leads to the frame. From bit 8: the words of the frame. }
    Frame: LongWord;
  end;

var
  FirstUnwindRecord: TUnwindRecord; external name '__start_pxx_unwind';
  EndOfUnwindRecords: TUnwindRecord; external name '__stop_pxx_unwind';

function StartOfCode(Covering: PUnwindRecord): PtrUInt; inline;
begin
  Result := PtrUInt(PtrInt(Covering) + Covering^.Start);
end;

function UnwindRecordFor(Address: PtrUInt): PUnwindRecord;
var
  Count, Half: PtrUInt;
begin
  Result := @FirstUnwindRecord;
  Count := (PtrUInt(@EndOfUnwindRecords) - PtrUInt(Result)) div SizeOf(TUnwindRecord);
  while Count > 1 do
  begin
    Half := Count shr 1;
    if StartOfCode(Result + Half) <= Address then
      Inc(Result, Half);
    Dec(Count, Half);
  end;
  if Address - StartOfCode(Result) >= Result^.Length then
    Result := nil;
end;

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

{ Takes Context, in which a call has just returned, to the innermost landing pad. False if there is none. }
function FindLandingPad(var Context: Jmp_Buf): Boolean;
const
  FirstPageEnd = 4096;
var
  Covering: PUnwindRecord;
begin
  repeat
    { A call through nil has faulted with only its return address on the stack. }
    if (Context.rip > 0) and (Context.rip <= FirstPageEnd) then
      LeaveFrame(Context, 1 shl 8);
    Covering := UnwindRecordFor(Context.rip - 1);
    if Covering = nil then
      Exit(False);
    if Covering^.Pad <> 0 then
      Break;
    LeaveFrame(Context, Covering^.Frame);
  until False;
  Context.rip := PtrUInt(PtrInt(StartOfCode(Covering)) + Covering^.Pad);
  Result := True;
end;

function StackPointerOf(const Context: Jmp_Buf): PtrUInt; inline;
begin
  Result := Context.rsp;
end;
