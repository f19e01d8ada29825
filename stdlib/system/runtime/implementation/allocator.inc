{ The allocator behind the heap.

  Memory comes in aligned spans, each cut into blocks of one size class, so a block needs no header: its address
  leads to its span's. Each thread has a heap of its own and takes no lock; a block that another thread frees is
  posted back to its owner. A span that falls empty can serve any class. A block above the largest class has a
  mapping to itself, and the last few of those are kept for reuse. }

const
  SpanBits = 18;
  SpanSize = 1 shl SpanBits;
  { Each mapping is as large as all before it, within these bounds. }
  SmallestMapping = 16 * SpanSize;
  LargestMapping = 128 * SpanSize;
  Granule = 16;
  { Classes are a granule apart up to here, and then four to each doubling. }
  LargestFineBlock = 1024;
  FineClasses = LargestFineBlock div Granule;
  LargestBlock = SpanSize div 4;
  LastClass = FineClasses + 4 * 6;
  { Headers are staggered, or they would all compete for one set of the processor's cache. }
  HeaderPositions = 32;
  HeaderSpace = 64;
  KeptMappings = 8;
  LargestKeptMapping = 32 * 1024 * 1024;

type
  PHeap = ^THeap;
  PFreeBlock = ^TFreeBlock;
  TFreeBlock = record
    Next: PFreeBlock;
  end;

  PSpan = ^TSpan;
  TSpan = record
    Free: PFreeBlock;
    { Nil for a block that has a mapping to itself. }
    Owner: PHeap;
    BlockSize: PtrUInt;
    Used: LongInt;
    SizeClass: Byte;
    { Whether it is off its class's list, as it has no block to give. }
    IsFull: Boolean;
    case Boolean of
      False: (Next, Previous: PSpan; Untouched: PByte; NextOfHeap: PSpan);
      True: (Mapping: Pointer; MappingSize: PtrUInt);
  end;

  THeap = record
    { By class, the spans that are not full. Blocks come from the first. }
    Spans: array[0..LastClass] of PSpan;
    EmptySpans, AllSpans: PSpan;
    { What is left of the last mapping. }
    Fresh, FreshEnd: PByte;
    Mapped: PtrUInt;
    Kept: array[0..KeptMappings - 1] of PSpan;
    NextKept: SizeInt;
    Posted: Pointer;
    IsTaken: LongInt;
    NextHeap: PHeap;
    Peaks: TFPCHeapStatus;
  end;

var
  AllHeaps: Pointer;
  LargeBytesUsed: Pointer;

threadvar
  ThreadHeap: PHeap;

function SpanOf(P: Pointer): PSpan; inline;
begin
  Result := PSpan((PtrUInt(P) and not PtrUInt(SpanSize - 1)) +
    (PtrUInt(P) shr SpanBits and (HeaderPositions - 1)) * HeaderSpace);
end;

function UsableSize(P: Pointer): PtrUInt; inline;
begin
  Result := SpanOf(P)^.BlockSize;
end;

{ The next size that is 4, 5, 6 or 7 times a power of two. }
function RoundedCoarsely(Size: PtrUInt): PtrUInt;
var
  Step: PtrUInt;
begin
  Step := PtrUInt(1) shl (BitSizeOf(Size) - 3 - PxxLeadingZeros(Size - 1));
  Result := (Size + Step - 1) and not (Step - 1);
end;

function ClassOfSize(Size: PtrUInt): SizeInt;
var
  Magnitude: SizeInt;
begin
  if Size <= LargestFineBlock then
    Exit((Size + Granule - 1) div Granule);
  Magnitude := BitSizeOf(Size) - 1 - SizeInt(PxxLeadingZeros(Size - 1));
  Result := FineClasses + 4 * (Magnitude - 10) + SizeInt((Size - 1) shr (Magnitude - 2)) - 3;
end;

function TakeHeap: PHeap;
begin
  Result := AllHeaps;
  while (Result <> nil) and (InterlockedExchange(Result^.IsTaken, 1) <> 0) do
    Result := Result^.NextHeap;
  if Result = nil then
  begin
    Result := PxxMapPages(SizeOf(THeap));
    if Result = nil then
      HandleError(HeapFullCode);
    Result^.IsTaken := 1;
    repeat
      Result^.NextHeap := AllHeaps;
    until InterlockedCompareExchange(AllHeaps, Result, Result^.NextHeap) = Result^.NextHeap;
  end;
  ThreadHeap := Result;
end;

function OwnHeap: PHeap; inline;
begin
  Result := ThreadHeap;
  if Result = nil then
    Result := TakeHeap;
end;

procedure GiveUpHeap;
begin
  if ThreadHeap <> nil then
    InterlockedExchange(ThreadHeap^.IsTaken, 0);
  ThreadHeap := nil;
end;

procedure Unlist(Span: PSpan);
begin
  if Span^.Previous = nil then
    Span^.Owner^.Spans[Span^.SizeClass] := Span^.Next
  else
    Span^.Previous^.Next := Span^.Next;
  if Span^.Next <> nil then
    Span^.Next^.Previous := Span^.Previous;
end;

{ Behind the first, so that a span with one free block is not filled and freed in turn. }
procedure Enlist(Span: PSpan);
var
  First: PSpan;
begin
  First := Span^.Owner^.Spans[Span^.SizeClass];
  Span^.IsFull := False;
  Span^.Previous := First;
  Span^.Next := nil;
  if First = nil then
    Span^.Owner^.Spans[Span^.SizeClass] := Span
  else
  begin
    Span^.Next := First^.Next;
    First^.Next := Span;
    if Span^.Next <> nil then
      Span^.Next^.Previous := Span;
  end;
end;

{ After a block has come back to a span that was full, or that is now empty. }
procedure Refile(Span: PSpan); noinline;
begin
  if Span^.IsFull then
    Enlist(Span);
  if (Span^.Used = 0) and (Span^.Previous <> nil) then
  begin
    Unlist(Span);
    Span^.Next := Span^.Owner^.EmptySpans;
    Span^.Owner^.EmptySpans := Span;
  end;
end;

procedure ReturnBlock(Span: PSpan; Block: PFreeBlock); inline;
var
  Used: LongInt;
begin
  Block^.Next := Span^.Free;
  Span^.Free := Block;
  Used := Span^.Used - 1;
  Span^.Used := Used;
  if Span^.IsFull or ((Used = 0) and (Span^.Previous <> nil)) then
    Refile(Span);
end;

procedure CollectPosted(Heap: PHeap);
var
  Block, Next: PFreeBlock;
begin
  if Heap^.Posted = nil then
    Exit;
  Block := InterlockedExchange(Heap^.Posted, nil);
  while Block <> nil do
  begin
    Next := Block^.Next;
    ReturnBlock(SpanOf(Block), Block);
    Block := Next;
  end;
end;

function AlignedToSpan(P: Pointer): PByte; inline;
begin
  Result := PByte((PtrUInt(P) + SpanSize - 1) and not PtrUInt(SpanSize - 1));
end;

function EmptySpan(Heap: PHeap): PSpan;
var
  Size: PtrUInt;
begin
  Result := Heap^.EmptySpans;
  if Result <> nil then
  begin
    Heap^.EmptySpans := Result^.Next;
    Exit;
  end;
  if Heap^.Fresh = Heap^.FreshEnd then
  begin
    Size := Heap^.Mapped;
    if Size < SmallestMapping then
      Size := SmallestMapping
    else if Size > LargestMapping then
      Size := LargestMapping;
    Heap^.Fresh := AlignedToSpan(PxxMapPages(Size + SpanSize));
    Heap^.FreshEnd := Heap^.Fresh;
    if Heap^.Fresh = nil then
      Exit;
    Inc(Heap^.FreshEnd, Size);
    Inc(Heap^.Mapped, Size);
  end;
  Result := SpanOf(Heap^.Fresh);
  Inc(Heap^.Fresh, SpanSize);
  Result^.Owner := Heap;
  Result^.NextOfHeap := Heap^.AllSpans;
  Heap^.AllSpans := Result;
end;

{ Makes free blocks of about a page of memory that the span has not used yet, if there is any. }
procedure Carve(Span: PSpan);
const
  PageSize = 4096;
var
  Block, Last, Stop: PByte;
  Link: ^PFreeBlock;
begin
  Block := Span^.Untouched;
  Last := AlignedToSpan(PByte(Span) + 1) - Span^.BlockSize;
  Stop := Block + PageSize;
  Link := @Span^.Free;
  while (Block <= Last) and (Block < Stop) do
  begin
    Link^ := PFreeBlock(Block);
    Link := @PFreeBlock(Block)^.Next;
    Inc(Block, Span^.BlockSize);
  end;
  Link^ := nil;
  Span^.Untouched := Block;
end;

{ The first span of the class for Size, with a free block in it. Nil if memory has run out. }
function SpanWithRoom(Heap: PHeap; Size: PtrUInt): PSpan;
var
  SizeClass: SizeInt;
begin
  SizeClass := ClassOfSize(Size);
  CollectPosted(Heap);
  repeat
    Result := Heap^.Spans[SizeClass];
    if Result = nil then
    begin
      Result := EmptySpan(Heap);
      if Result = nil then
        Exit;
      Result^.SizeClass := SizeClass;
      Result^.BlockSize := SizeClass * Granule;
      if Size > LargestFineBlock then
        Result^.BlockSize := RoundedCoarsely(Size);
      Result^.Untouched := PByte(Result) + HeaderSpace;
      Result^.Free := nil;
      Enlist(Result);
    end;
    if Result^.Free = nil then
      Carve(Result);
    if Result^.Free <> nil then
      Exit;
    Unlist(Result);
    Result^.IsFull := True;
  until False;
end;

{ The index of the smallest kept mapping that Size would fill two thirds of, or -1. }
function FittingKept(Heap: PHeap; Size: PtrUInt): SizeInt;
var
  I: SizeInt;
  TooLarge: PtrUInt;
begin
  Result := -1;
  TooLarge := Size + Size shr 1;
  for I := 0 to High(Heap^.Kept) do
    if (Heap^.Kept[I] <> nil) and (Heap^.Kept[I]^.BlockSize >= Size) and (Heap^.Kept[I]^.BlockSize < TooLarge) then
    begin
      Result := I;
      TooLarge := Heap^.Kept[I]^.BlockSize;
    end;
end;

function AllocateLarge(Size: PtrUInt; IsZeroed: Boolean): Pointer;
var
  Heap: PHeap;
  Span: PSpan;
  Mapping: Pointer;
  Rounded, MappingSize: PtrUInt;
  I: SizeInt;
begin
  if Size > High(PtrInt) then
    Exit(OutOfMemory);
  Heap := OwnHeap;
  Rounded := RoundedCoarsely(Size);
  I := FittingKept(Heap, Rounded);
  if I >= 0 then
  begin
    Span := Heap^.Kept[I];
    Heap^.Kept[I] := nil;
    Rounded := Span^.BlockSize;
    if IsZeroed then
      FillChar((PByte(Span) + HeaderSpace)^, Size, 0);
  end
  else
  begin
    MappingSize := Rounded + SpanSize + HeaderPositions * HeaderSpace;
    Mapping := PxxMapPages(MappingSize);
    if Mapping = nil then
      Exit(OutOfMemory);
    Span := SpanOf(AlignedToSpan(Mapping));
    Span^.BlockSize := Rounded;
    Span^.Mapping := Mapping;
    Span^.MappingSize := MappingSize;
  end;
  InterlockedExchangeAdd(LargeBytesUsed, Pointer(Rounded));
  Result := PByte(Span) + HeaderSpace;
end;

procedure FreeLarge(Span: PSpan);
var
  Heap: PHeap;
  Displaced: PSpan;
begin
  InterlockedExchangeAdd(LargeBytesUsed, Pointer(-PtrInt(Span^.BlockSize)));
  Displaced := Span;
  if Span^.BlockSize <= LargestKeptMapping then
  begin
    Heap := OwnHeap;
    Heap^.NextKept := (Heap^.NextKept + 1) and (KeptMappings - 1);
    Displaced := Heap^.Kept[Heap^.NextKept];
    Heap^.Kept[Heap^.NextKept] := Span;
  end;
  if Displaced <> nil then
    PxxUnmapPages(Displaced^.Mapping, Displaced^.MappingSize);
end;

function AllocateSlowly(Size: PtrUInt): Pointer; noinline;
var
  Span: PSpan;
begin
  if Size > LargestBlock then
    Exit(AllocateLarge(Size, False));
  Span := SpanWithRoom(OwnHeap, Size + Ord(Size = 0));
  if Span = nil then
    Exit(OutOfMemory);
  Result := Span^.Free;
  Span^.Free := Span^.Free^.Next;
  Inc(Span^.Used);
end;

function Allocate(Size: PtrUInt): Pointer; inline;
var
  Heap: PHeap;
  Span: PSpan;
begin
  Heap := ThreadHeap;
  if (Size <= LargestFineBlock) and (Heap <> nil) then
  begin
    Span := Heap^.Spans[(Size + Granule - 1) div Granule];
    if (Span <> nil) and (Span^.Free <> nil) then
    begin
      Result := Span^.Free;
      Span^.Free := PFreeBlock(Result)^.Next;
      Prefetch(Span^.Free^);
      Inc(Span^.Used);
      Exit;
    end;
  end;
  Seldom;
  Result := AllocateSlowly(Size);
end;

procedure FreeForeign(Span: PSpan; Block: PFreeBlock); noinline;
var
  Next: Pointer;
begin
  if Span^.Owner <> nil then
    repeat
      Next := Span^.Owner^.Posted;
      Block^.Next := Next;
    until InterlockedCompareExchange(Span^.Owner^.Posted, Block, Next) = Next
  else if (Span^.BlockSize > LargestBlock) and (PByte(Block) = PByte(Span) + HeaderSpace) then
    FreeLarge(Span)
  else
    HandleError(InvalidPointerCode);
end;

{ P is not nil. Yields the size of its block. }
function Deallocate(P: Pointer): PtrUInt; inline;
var
  Span: PSpan;
begin
  Span := SpanOf(P);
  Result := Span^.BlockSize;
  if (Span^.Owner = ThreadHeap) and (Result <= LargestBlock) then
    ReturnBlock(Span, P)
  else
    FreeForeign(Span, P);
end;

function SysGetFPCHeapStatus: TFPCHeapStatus;
var
  Heap: PHeap;
  Span: PSpan;
begin
  Heap := OwnHeap;
  CollectPosted(Heap);
  Result := Heap^.Peaks;
  Result.CurrHeapUsed := PtrUInt(LargeBytesUsed);
  Result.CurrHeapSize := PtrUInt(LargeBytesUsed);
  Span := Heap^.AllSpans;
  while Span <> nil do
  begin
    Inc(Result.CurrHeapUsed, PtrUInt(Span^.Used) * Span^.BlockSize);
    Inc(Result.CurrHeapSize, SpanSize);
    Span := Span^.NextOfHeap;
  end;
  Result.CurrHeapFree := Result.CurrHeapSize - Result.CurrHeapUsed;
  if Result.CurrHeapUsed > Result.MaxHeapUsed then
    Result.MaxHeapUsed := Result.CurrHeapUsed;
  if Result.CurrHeapSize > Result.MaxHeapSize then
    Result.MaxHeapSize := Result.CurrHeapSize;
  Heap^.Peaks := Result;
end;
