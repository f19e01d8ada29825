{ Blocks of every size class keep their contents while others come and go, and memory is given back. }
{$mode objfpc}{$Q-}{$R-}
const
  Slots = 500;

var
  Blocks: array[1..Slots] of PByte;
  Sizes: array[1..Slots] of PtrUInt;
  Seed: DWord = 1;

function Below(Limit: DWord): DWord;
begin
  Seed := Seed * 1664525 + 1013904223;
  Result := (Seed shr 8) mod Limit;
end;

function Holds(Slot: Integer; Count: PtrUInt): Boolean;
begin
  Result := (Count = 0) or ((Blocks[Slot]^ = Byte(Slot)) and (CompareByte(Blocks[Slot]^, Blocks[Slot][1], Count - 1) = 0));
end;

var
  Round, Slot, Faults: Integer;
  Size, Before: PtrUInt;
begin
  Faults := 0;
  Before := GetFPCHeapStatus.CurrHeapUsed;
  for Round := 1 to 30000 do
  begin
    Slot := 1 + Below(Slots);
    Size := Below(2 shl Below(18));
    Inc(Faults, Ord(not Holds(Slot, Sizes[Slot])));
    if Odd(Round) then
    begin
      ReallocMem(Blocks[Slot], Size);
      Inc(Faults, Ord((Size <= Sizes[Slot]) and not Holds(Slot, Size)));
    end
    else
    begin
      FreeMem(Blocks[Slot]);
      Blocks[Slot] := AllocMem(Size);
      Inc(Faults, Ord((Size > 0) and ((Blocks[Slot]^ <> 0) or (Blocks[Slot][Size - 1] <> 0))));
    end;
    Inc(Faults, Ord((Size > 0) and ((MemSize(Blocks[Slot]) < Size) or (PtrUInt(Blocks[Slot]) and 15 <> 0))));
    Sizes[Slot] := Size;
    FillChar(Blocks[Slot]^, Size, Byte(Slot));
  end;
  WriteLn(GetFPCHeapStatus.CurrHeapUsed > Before);
  for Slot := 1 to Slots do
    FreeMem(Blocks[Slot]);
  WriteLn(Faults, ' ', GetFPCHeapStatus.CurrHeapUsed - Before);
end.
