{ Arrays inside Variants. Each Variant owns its array, so assigning one copies the elements. }

const
  CannotCreateVariantArray = 223;
  VariantIsNoArray = 224;
  VariantIndexOutOfBounds = 225;

function VariantArraySize(const A: TVarArray): SizeInt;
var
  Dimension: SizeInt;
begin
  Result := A.ElementSize;
  for Dimension := 0 to A.DimCount - 1 do
    Result := Result * A.Bounds[Dimension].ElementCount;
end;

function VariantArrayHeaderSize(Dimensions: SizeInt): SizeInt;
begin
  Result := SizeInt(@PVarArray(nil)^.Bounds) + Dimensions * SizeOf(TVarArrayBound);
end;

{ Retains or releases the elements from one byte offset up to another. }
procedure CountVariantElements(const Data: TVarData; First, Stop: SizeInt; Retains: Boolean);
var
  View: TVarData;
  Element: Pointer;
begin
  while First < Stop do
  begin
    Element := Data.VArray^.Data + First;
    View := VariantView(Data.VType and varTypeMask, Element);
    if not Retains then
      FinalizeVariant(@View)
    else if Data.VType and varTypeMask = varVariant then
      RetainVariant(Element)
    else
      RetainVariant(@View);
    Inc(First, Data.VArray^.ElementSize);
  end;
end;

procedure ReleaseVariantArray(var V);
var
  Data: TVarData absolute V;
begin
  CountVariantElements(Data, 0, VariantArraySize(Data.VArray^), False);
  FreeMem(Data.VArray^.Data);
  FreeMem(Data.VArray);
end;

function CopyOfBytes(Source: Pointer; Size: SizeInt): Pointer;
begin
  Result := GetMem(Size);
  Move(Source^, Result^, Size);
end;

procedure RetainVariantArray(var V);
var
  Data: TVarData absolute V;
begin
  Data.VArray := CopyOfBytes(Data.VArray, VariantArrayHeaderSize(Data.VArray^.DimCount));
  Data.VArray^.LockCount := 0;
  Data.VArray^.Data := CopyOfBytes(Data.VArray^.Data, VariantArraySize(Data.VArray^));
  CountVariantElements(Data, 0, VariantArraySize(Data.VArray^), True);
end;

function PxxVariantArray(const Bounds: array of SizeInt; Element: TVarType): Variant;
var
  Shape: TVarArray;
  Dimension: SizeInt;
begin
  if Odd(Length(Bounds)) or (Length(Bounds) = 0) or (Length(Bounds) > 2 * Length(Shape.Bounds))
    or not (IsTextVariant(Element) or (Element in [varSmallInt..varUnknown, varShortInt..varQWord])) then
    HandleError(CannotCreateVariantArray);
  Shape := Default(TVarArray);
  Shape.DimCount := Length(Bounds) div 2;
  Shape.ElementSize := VariantValueSize(Element);
  for Dimension := 0 to Shape.DimCount - 1 do
  begin
    Shape.Bounds[Dimension].LowBound := Bounds[2 * Dimension];
    Shape.Bounds[Dimension].ElementCount := Bounds[2 * Dimension + 1] - Bounds[2 * Dimension] + 1;
    if Shape.Bounds[Dimension].ElementCount < 0 then
      HandleError(CannotCreateVariantArray);
  end;
  Shape.Data := AllocMem(VariantArraySize(Shape));
  PxxReleaseVariantProc := @ReleaseVariantArray;
  PxxRetainVariantProc := @RetainVariantArray;
  VarClear(Result);
  TVarData(Result).VArray := CopyOfBytes(@Shape, VariantArrayHeaderSize(Shape.DimCount));
  TVarData(Result).VType := varArray or Element;
end;

function PxxArrayInVariant(const V: Variant): PVarArray;
begin
  if PxxVariantData(V).VType and varArray = 0 then
    HandleError(VariantIsNoArray);
  Result := PxxVariantData(V).VArray;
end;

function VariantElementAddress(const V: Variant; const Indices: array of LongInt): Pointer;
var
  A: PVarArray;
  Dimension, Index, Position: SizeInt;
begin
  A := PxxArrayInVariant(V);
  if Length(Indices) <> A^.DimCount then
    HandleError(VariantIndexOutOfBounds);
  Position := 0;
  for Dimension := 0 to High(Indices) do
  begin
    Index := Indices[Dimension] - A^.Bounds[Dimension].LowBound;
    if (Index < 0) or (Index >= A^.Bounds[Dimension].ElementCount) then
      HandleError(VariantIndexOutOfBounds);
    Position := Position * A^.Bounds[Dimension].ElementCount + Index;
  end;
  Result := A^.Data + Position * A^.ElementSize;
end;

function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
begin
  Result := MakeVariant(PxxVariantData(A).VType and varTypeMask, VariantElementAddress(A, Indices)^);
end;

procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
var
  Kind: TVarType;
  Element: Pointer;
  Converted: Variant;
  Old: TVarData;
begin
  Kind := PxxVariantData(A).VType and varTypeMask;
  Element := VariantElementAddress(A, Indices);
  Converted := VariantAs(Value, Kind);
  if Kind = varVariant then
  begin
    PVariant(Element)^ := Converted;
    Exit;
  end;
  { The element and the local change places, and leaving the routine releases the old value. }
  Old := VariantView(Kind, Element);
  Move(TVarData(Converted).VInt64, Element^, VariantValueSize(Kind));
  TVarData(Converted) := Old;
end;

function PxxVariantVector(Length: SizeInt; const Sample: Variant): Variant;
var
  Kind: TVarType;
begin
  Kind := TVarData(Sample).VType;
  if (Kind = varEmpty) or (Kind and varArray <> 0) then
    Kind := varVariant;
  Result := PxxVariantArray([0, Length - 1], Kind);
end;

function PxxVectorLength(const V: Variant): SizeInt;
begin
  Result := PxxArrayInVariant(V)^.Bounds[0].ElementCount;
end;

{ An array like V's, but for First dimensions left out, or with one of Count elements put in front. }
function ReshapedArray(const V: Variant; First, Count: SizeInt): Variant;
var
  Bounds: array of SizeInt = nil;
  Dimension: SizeInt;
begin
  if First = 0 then
    Bounds := [0, Count - 1];
  for Dimension := First to PxxArrayInVariant(V)^.DimCount - 1 do
    with PxxArrayInVariant(V)^.Bounds[Dimension] do
      Bounds := Concat(Bounds, [LowBound, LowBound + ElementCount - 1]);
  Result := PxxVariantArray(Bounds, PxxVariantData(V).VType and varTypeMask);
end;

{ Copies the elements that take Size bytes, into a part of an array that is still empty. }
procedure CopyVariantElements(const Source, Target: Variant; From, At, Size: SizeInt);
begin
  Move((PxxArrayInVariant(Source)^.Data + From)^, (PxxArrayInVariant(Target)^.Data + At)^, Size);
  CountVariantElements(PxxVariantData(Target), At, At + Size, True);
end;

function PxxJoinedVectors(const V: Variant): Variant;
var
  Row, Joined: Variant;
  Size, Index: SizeInt;
begin
  if PxxVectorLength(V) = 0 then
    Exit(V);
  Row := VarArrayGet(V, [0]);
  Size := VariantArraySize(PxxArrayInVariant(Row)^);
  Joined := ReshapedArray(Row, 0, PxxVectorLength(V));
  for Index := 0 to PxxVectorLength(V) - 1 do
  begin
    Row := VarArrayGet(V, [Index]);
    if VariantArraySize(PxxArrayInVariant(Row)^) <> Size then
      HandleError(CannotCreateVariantArray);
    CopyVariantElements(Row, Joined, 0, Index * Size, Size);
  end;
  Result := Joined;
end;

function PxxVectorElement(const V: Variant; Index: LongInt): Variant;
var
  Row: Variant;
  Size: SizeInt;
begin
  if PxxArrayInVariant(V)^.DimCount = 1 then
    Exit(VarArrayGet(V, [PxxArrayInVariant(V)^.Bounds[0].LowBound + Index]));
  Row := ReshapedArray(V, 1, 0);
  Size := VariantArraySize(PxxArrayInVariant(Row)^);
  CopyVariantElements(V, Row, Index * Size, 0, Size);
  Result := Row;
end;

procedure PxxSetVectorElement(var V: Variant; const Value: Variant; Index: LongInt);
begin
  VarArrayPut(V, Value, [Index]);
end;

function PxxGetVariantElement(V: PVariant; const Indices: array of LongInt): Variant;
begin
  Result := VarArrayGet(V^, Indices);
end;

procedure PxxSetVariantElement(V: PVariant; const Indices: array of LongInt; const Value: Variant);
begin
  VarArrayPut(V^, Value, Indices);
end;

procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
var
  Shape: PVarArray;
  OldSize, NewSize: SizeInt;
begin
  Shape := PxxArrayInVariant(A);
  if (Shape^.DimCount <> 1) or (HighBound + 1 < Shape^.Bounds[0].LowBound) then
    HandleError(CannotCreateVariantArray);
  OldSize := VariantArraySize(Shape^);
  Shape^.Bounds[0].ElementCount := HighBound - Shape^.Bounds[0].LowBound + 1;
  NewSize := VariantArraySize(Shape^);
  CountVariantElements(PxxVariantData(A), NewSize, OldSize, False);
  ReallocMem(Shape^.Data, NewSize);
  if NewSize > OldSize then
    FillChar((Shape^.Data + OldSize)^, NewSize - OldSize, 0);
end;
