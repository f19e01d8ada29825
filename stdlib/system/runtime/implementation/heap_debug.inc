{ The checks of -dPXX_HEAP_DEBUG.

  Each block gets a header and a guard behind it. A freed block is poisoned and held back for a while, so that a
  second free or a late write can be seen; the poison is checked when the block is let go, and at exit. }

const
  LiveMark = PtrUInt($11FEB10C);
  FreedMark = PtrUInt($DEADB10C);
  FreshByte = $CD;
  PoisonByte = $DD;
  GuardByte = $FD;
  GuardSize = 8;
  MostBytesHeld = 16 * 1024 * 1024;

type
  PCheckedBlock = ^TCheckedBlock;
  TCheckedBlock = record
    NextHeld: PCheckedBlock;
    { Counts allocations from 1, so a report can name the same block in every run. }
    Number: PtrUInt;
    Size, Mark: PtrUInt;
  end;

var
  Census: record
    Allocations, Frees, LiveBytes: PtrUInt;
  end;
  OldestHeld, NewestHeld: PCheckedBlock;
  BytesHeld: PtrUInt;
  CensusLock: LongInt;

procedure LockCensus;
begin
  while InterlockedExchange(CensusLock, 1) <> 0 do ;
end;

procedure UnlockCensus;
begin
  InterlockedExchange(CensusLock, 0);
end;

{ No handler and no finalization runs, as the heap cannot be trusted. }
procedure StopForMisuse(const Misuse: ShortString; Block: PCheckedBlock); noreturn;
begin
  InOutRes := 0;
  Flush(Output);
  Write(StdErr, 'heap: ', Misuse);
  if Block <> nil then
    Write(StdErr, ' (allocation ', Block^.Number, ', of ', Block^.Size, ' bytes)');
  WriteLn(StdErr);
  Flush(StdErr);
  OsExit(InvalidPointerCode);
end;

function HoldsOnly(Bytes: PByte; Count: PtrUInt; Value: Byte): Boolean;
begin
  Result := (Count = 0) or ((Bytes^ = Value) and (CompareByte(Bytes^, Bytes[1], Count - 1) = 0));
end;

procedure CheckPoison(Block: PCheckedBlock);
begin
  if not HoldsOnly(PByte(Block + 1), Block^.Size, PoisonByte) then
    StopForMisuse('write after free', Block);
end;

function LiveBlock(P: Pointer): PCheckedBlock;
begin
  Result := PCheckedBlock(P) - 1;
  if Result^.Mark = FreedMark then
    StopForMisuse('double free', Result);
  if Result^.Mark <> LiveMark then
    StopForMisuse('this address is not that of a block', nil);
  if not HoldsOnly(PByte(P) + Result^.Size, GuardSize, GuardByte) then
    StopForMisuse('write past the end of a block', Result);
end;

function AllocateChecked(Size: PtrUInt): Pointer;
var
  Block: PCheckedBlock;
begin
  if Size > High(PtrInt) then
    Exit(OutOfMemory);
  Block := Allocate(SizeOf(TCheckedBlock) + Size + GuardSize);
  if Block = nil then
    Exit(nil);
  Result := Block + 1;
  FillChar(Result^, Size, FreshByte);
  FillChar(PByte(Result)[Size], GuardSize, GuardByte);
  Block^.Size := Size;
  Block^.Mark := LiveMark;
  LockCensus;
  Inc(Census.Allocations);
  Inc(Census.LiveBytes, Size);
  Block^.Number := Census.Allocations;
  UnlockCensus;
end;

function DeallocateChecked(P: Pointer): PtrUInt;
var
  Block: PCheckedBlock;
begin
  Block := LiveBlock(P);
  Result := Block^.Size;
  FillChar(P^, Result, PoisonByte);
  Block^.Mark := FreedMark;
  Block^.NextHeld := nil;
  LockCensus;
  Inc(Census.Frees);
  Dec(Census.LiveBytes, Result);
  if NewestHeld = nil then
    OldestHeld := Block
  else
    NewestHeld^.NextHeld := Block;
  NewestHeld := Block;
  Inc(BytesHeld, SizeOf(TCheckedBlock) + Result);
  while (BytesHeld > MostBytesHeld) and (OldestHeld <> NewestHeld) do
  begin
    Block := OldestHeld;
    OldestHeld := Block^.NextHeld;
    Dec(BytesHeld, SizeOf(TCheckedBlock) + Block^.Size);
    CheckPoison(Block);
    Deallocate(Block);
  end;
  UnlockCensus;
end;

procedure ReportHeapCensus;
var
  Block: PCheckedBlock;
begin
  LockCensus;
  Block := OldestHeld;
  while Block <> nil do
  begin
    CheckPoison(Block);
    Block := Block^.NextHeld;
  end;
  UnlockCensus;
  InOutRes := 0;
  Flush(Output);
  with Census do
    WriteLn(StdErr, 'heap: ', Allocations, ' allocations, ', Frees, ' frees, ', Allocations - Frees, ' leaks (',
      LiveBytes, ' bytes)');
end;
