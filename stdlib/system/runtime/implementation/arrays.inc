{ Dynamic arrays.

  Size and Elements describe one element; Elements is nil unless it is managed. A routine that takes an array and
  yields one takes over the caller's count, unless it raises. }

type
  { What comes before the elements of an array that is not empty. }
  PArrayHeader = ^TArrayHeader;
  TArrayHeader = record
    { Negative for a constant. }
    Count: SizeInt;
    Last: SizeInt;
  end;

function ArrayHeader(A: Pointer): PArrayHeader; inline;
begin
  Result := PArrayHeader(A) - 1;
end;

function DynArraySize(A: Pointer): TDynArrayIndex;
begin
  if A = nil then
    Exit(0);
  Result := ArrayHeader(A)^.Last + 1;
end;

procedure ReleasePresentArray(A: Pointer; Elements: PPxxLayout); noinline;
begin
  if not IsLastCount(A) then
    Exit;
  if Elements <> nil then
    FinalizeAll(A, Elements, ArrayHeader(A)^.Last + 1);
  FreeMem(ArrayHeader(A));
end;

procedure ReleaseArray(A: Pointer; Elements: PPxxLayout); public name 'pxx_release_array';
begin
  if A <> nil then
    ReleasePresentArray(A, Elements);
end;

function ProductOverflows(A, B: SizeInt): LongBool; intrinsic 'mul_overflows';

function ArrayBytes(Length, Size: SizeInt): PtrUInt; inline;
begin
  if ProductOverflows(Length, Size) then
    HandleError(RangeErrorCode);
  Result := SizeOf(TArrayHeader) + PtrUInt(Length * Size);
end;

function AsArray(Header: PArrayHeader; Length: SizeInt): PByte; inline;
begin
  Header^.Count := 1;
  Header^.Last := Length - 1;
  Result := PByte(Header + 1);
end;

procedure CopyElements(Source, Target: Pointer; Count, Size: SizeInt; Elements: PPxxLayout); inline;
begin
  Move(Source^, Target^, Count * Size);
  if Elements <> nil then
    RetainAll(Target, Elements, Count);
end;

function ResizeArray(A: PByte; Length, Size: SizeInt; Elements: PPxxLayout): PByte; public name 'pxx_resize_array';
var
  Kept: SizeInt;
  Header: Pointer;
begin
  if Length < 0 then
    HandleError(RangeErrorCode);
  Kept := DynArraySize(A);
  if Length = 0 then
  begin
    ReleaseArray(A, Elements);
    Exit(nil);
  end;
  if (A = nil) or (ArrayHeader(A)^.Count <> 1) then
  begin
    Result := AsArray(AllocMem(ArrayBytes(Length, Size)), Length);
    if Kept > Length then
      Kept := Length;
    CopyElements(A, Result, Kept, Size, Elements);
    ReleaseArray(A, Elements);
  end
  else
  begin
    if (Length < Kept) and (Elements <> nil) then
      FinalizeAll(A + Length * Size, Elements, Kept - Length);
    Header := ArrayHeader(A);
    if (Length <= Kept) or HasManager or (ArrayBytes(Length, Size) > OwnMemSize(Header)) then
      ReallocMem(Header, ArrayBytes(Length, Size));
    Result := AsArray(Header, Length);
    FillChar(Result[Kept * Size], (Length - Kept) * Size, 0);
  end;
  if (Elements <> nil) and Elements^.RunsOperators then
    InitializeAll(Result + Kept * Size, Elements, Length - Kept);
end;

{ Adds copies of Count items, which may lie in the array itself. }
function ExtendArray(A: PByte; Items: Pointer; Count, Size: SizeInt; Elements: PPxxLayout): PByte;
  public name 'pxx_extend_array';
var
  Old: SizeInt;
  IsUnique: Boolean;
begin
  Result := A;
  if Count <= 0 then
    Exit;
  Old := DynArraySize(A);
  IsUnique := (A <> nil) and (ArrayHeader(A)^.Count = 1);
  if IsUnique and (ArrayBytes(Old + Count, Size) <= MemSize(ArrayHeader(A))) then
  begin
    CopyElements(Items, A + Old * Size, Count, Size, Elements);
    Inc(ArrayHeader(A)^.Last, Count);
    Exit;
  end;
  Result := AsArray(GetMem(ArrayBytes(Old + Count + Ord(IsUnique) * (Old shr 1), Size)), Old + Count);
  CopyElements(Items, Result + Old * Size, Count, Size, Elements);
  if IsUnique then
  begin
    Move(A^, Result^, Old * Size);
    FreeMem(ArrayHeader(A));
  end
  else
  begin
    CopyElements(A, Result, Old, Size, Elements);
    ReleaseArray(A, Elements);
  end;
end;

{ Its Number is the size of an element, and its Inner their layout. }
function ArrayPart(Info: Pointer): PPxxPart; inline;
begin
  Result := @LayoutOf(Info)^.Parts[0];
end;

{ The same for the elements, or nil if they are no dynamic arrays. }
function InnerArrayPart(Part: PPxxPart): PPxxPart;
begin
  Result := nil;
  if (Part^.Inner <> nil) and (Part^.Inner^.Size = SizeOf(Pointer)) and (Part^.Inner^.Parts[0].Kind = pkArray) then
    Result := @Part^.Inner^.Parts[0];
end;

procedure PxxArrayCopy(var Target; const Source: Pointer; Info: Pointer; Start, Count: SizeInt);
begin
  if Start < 0 then
  begin
    if Count > 0 then
      Inc(Count, Start);
    Start := 0;
  end;
  if Count > DynArraySize(Source) - Start then
    Count := DynArraySize(Source) - Start;
  with ArrayPart(Info)^ do
    ReplaceCounted(ArrayPart(Info)^, @Target, ExtendArray(nil, PByte(Source) + Start * Number, Count, Number, Inner));
end;

procedure PxxArrayDelete(var A; Info: Pointer; Start, Count: SizeInt);
var
  Old: SizeInt;
  Items: PByte;
begin
  Old := DynArraySize(Pointer(A));
  if (Start < 0) or (Start >= Old) or (Count <= 0) then
    Exit;
  if Count > Old - Start then
    Count := Old - Start;
  if Count = Old then
    DynArrayClear(Pointer(A), Info)
  else
    with ArrayPart(Info)^ do
    begin
      Items := Pointer(A);
      if ArrayHeader(Items)^.Count <> 1 then
        Items := ResizeArray(Items, Old, Number, Inner);
      Pointer(A) := Items;
      if Inner <> nil then
        FinalizeAll(Items + Start * Number, Inner, Count);
      Move(Items[(Start + Count) * Number], Items[Start * Number], (Old - Start - Count) * Number);
      Dec(ArrayHeader(Items)^.Last, Count);
    end;
end;

{ The items are added at the end, which is safe wherever they lie, and then moved to their place. }
procedure PxxArrayInsert(var A; Info: Pointer; At: SizeInt; Items: Pointer; Count: SizeInt);
var
  Old: SizeInt;
  All, Added: PByte;
begin
  Old := DynArraySize(Pointer(A));
  with ArrayPart(Info)^ do
  begin
    All := ExtendArray(Pointer(A), Items, Count, Number, Inner);
    Pointer(A) := All;
    if (At >= Old) or (Count <= 0) then
      Exit;
    if At < 0 then
      At := 0;
    Added := GetMem(Count * Number);
    Move(All[Old * Number], Added^, Count * Number);
    Move(All[At * Number], All[(At + Count) * Number], (Old - At) * Number);
    Move(Added^, All[At * Number], Count * Number);
    FreeMem(Added);
  end;
end;

procedure DynArrayClear(var A: Pointer; Info: Pointer);
begin
  ReplaceCounted(ArrayPart(Info)^, @A, nil);
end;

procedure ResizeDimensions(var A: Pointer; Part: PPxxPart; Dimensions: SizeInt; Lengths: PSizeInt);
var
  I: SizeInt;
begin
  A := ResizeArray(A, Lengths^, Part^.Number, Part^.Inner);
  if Dimensions > 1 then
    for I := 0 to Lengths^ - 1 do
      ResizeDimensions(PPointer(A)[I], InnerArrayPart(Part), Dimensions - 1, Lengths + 1);
end;

procedure DynArraySetLength(var A: Pointer; Info: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
begin
  ResizeDimensions(A, ArrayPart(Info), Dimensions, Lengths);
end;

function DynArrayDim(Info: Pointer): TDynArrayIndex;
var
  Part: PPxxPart;
begin
  Result := 0;
  if (Info = nil) or (TTypeKind(Info^) <> tkDynArray) then
    Exit;
  Part := ArrayPart(Info);
  repeat
    Inc(Result);
    Part := InnerArrayPart(Part);
  until Part = nil;
end;

function DynArrayBounds(A, Info: Pointer): TBoundArray;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, DynArrayDim(Info));
  for I := 0 to High(Result) do
  begin
    Result[I] := DynArraySize(A) - 1;
    if (A <> nil) and (I < High(Result)) then
      A := PPointer(A)^;
  end;
end;

function HasBounds(A: Pointer; Bounds: PSizeInt; Dimensions: SizeInt): Boolean;
var
  I: SizeInt;
begin
  Result := DynArraySize(A) - 1 = Bounds^;
  if Result and (Dimensions > 1) then
    for I := 0 to Bounds^ do
      Result := Result and HasBounds(PPointer(A)[I], Bounds + 1, Dimensions - 1);
end;

function IsDynArrayRectangular(A, Info: Pointer): Boolean;
var
  Bounds: TBoundArray;
begin
  Bounds := DynArrayBounds(A, Info);
  Result := (Bounds = nil) or HasBounds(A, Pointer(Bounds), Length(Bounds));
end;

function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; Info: Pointer): Pointer;
var
  Part: PPxxPart;
  I: SizeInt;
begin
  Part := ArrayPart(Info);
  for I := 0 to High(Indices) - 1 do
  begin
    A := PPointer(A)[Indices[I]];
    Part := InnerArrayPart(Part);
  end;
  Result := PByte(A) + Indices[High(Indices)] * Part^.Number;
end;
