{ The allocator behind the heap, for the memory between the variables and the stack.

  A block starts with its size, one word before a multiple of 16. Free blocks are listed by address, so that
  neighbours can be joined, and the first that is large enough is taken. }

const
  Granule = 16;
  HeaderSize = SizeOf(PtrUInt);

type
  PHeapBlock = ^THeapBlock;
  THeapBlock = record
    { With the header. }
    Size: PtrUInt;
    NextFree: PHeapBlock;
  end;

var
  FreeBlocks: PHeapBlock;
  HeapSize, HeapUsed, MostHeapUsed: PtrUInt;

procedure OpenHeap;
begin
  if (HeapSize > 0) or (BytesBetween(HeapStart, HeapEnd) < 2 * Granule) then
    Exit;
  HeapSize := BytesBetween(HeapStart, HeapEnd) and not (Granule - 1) - Granule;
  FreeBlocks := PHeapBlock(PByte(@HeapStart) + Granule - HeaderSize);
  FreeBlocks^.Size := HeapSize;
  FreeBlocks^.NextFree := nil;
end;

function UsableSize(P: Pointer): PtrUInt; inline;
begin
  Result := PHeapBlock(P - HeaderSize)^.Size - HeaderSize;
end;

function Allocate(Size: PtrUInt): Pointer;
var
  Link: ^PHeapBlock;
  Block, Rest: PHeapBlock;
begin
  OpenHeap;
  Link := @FreeBlocks;
  while (Link^ <> nil) and (Link^^.Size - HeaderSize < Size) do
    Link := @Link^^.NextFree;
  Block := Link^;
  if Block = nil then
    Exit(OutOfMemory);
  Size := (Size + HeaderSize + Granule - 1) and not (Granule - 1);
  Link^ := Block^.NextFree;
  if Block^.Size > Size then
  begin
    Rest := Pointer(Block) + Size;
    Rest^.Size := Block^.Size - Size;
    Rest^.NextFree := Link^;
    Link^ := Rest;
    Block^.Size := Size;
  end;
  Inc(HeapUsed, Size);
  if HeapUsed > MostHeapUsed then
    MostHeapUsed := HeapUsed;
  Result := Pointer(Block) + HeaderSize;
end;

procedure JoinWithNext(Block: PHeapBlock);
begin
  if Pointer(Block) + Block^.Size = Pointer(Block^.NextFree) then
  begin
    Inc(Block^.Size, Block^.NextFree^.Size);
    Block^.NextFree := Block^.NextFree^.NextFree;
  end;
end;

function Deallocate(P: Pointer): PtrUInt;
var
  Link: ^PHeapBlock;
  Block, Previous: PHeapBlock;
begin
  Block := P - HeaderSize;
  Previous := nil;
  Link := @FreeBlocks;
  while (Link^ <> nil) and (PtrUInt(Link^) <= PtrUInt(Block)) do
  begin
    Previous := Link^;
    Link := @Previous^.NextFree;
  end;
  if (Previous <> nil) and (PtrUInt(Block) - PtrUInt(Previous) < Previous^.Size) then
    HandleError(InvalidPointerCode);
  Result := UsableSize(P);
  Dec(HeapUsed, Block^.Size);
  Block^.NextFree := Link^;
  Link^ := Block;
  JoinWithNext(Block);
  if Previous <> nil then
    JoinWithNext(Previous);
end;

function SysGetFPCHeapStatus: TFPCHeapStatus;
begin
  OpenHeap;
  Result.MaxHeapSize := HeapSize;
  Result.MaxHeapUsed := MostHeapUsed;
  Result.CurrHeapSize := HeapSize;
  Result.CurrHeapUsed := HeapUsed;
  Result.CurrHeapFree := HeapSize - HeapUsed;
end;

{ No other thread could take it over. }
procedure GiveUpHeap; inline;
begin
end;
