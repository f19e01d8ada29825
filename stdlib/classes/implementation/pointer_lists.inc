{ TFPList: an array of pointers that grows. }

constructor TFPListEnumerator.Create(List: TFPList);
begin
  FList := List;
  FPosition := -1;
end;

function TFPListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FPosition];
end;

function TFPListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

function PointerOrder(List, Compare: Pointer; A, B: SizeInt): Integer;
begin
  Result := TListSortCompare(Compare)(PPointer(List)[A], PPointer(List)[B]);
end;

procedure SwapPointers(List: Pointer; A, B: SizeInt);
var
  Held: Pointer;
begin
  Held := PPointer(List)[A];
  PPointer(List)[A] := PPointer(List)[B];
  PPointer(List)[B] := Held;
end;

procedure TFPList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    Error(SListIndexError, Index);
end;

procedure TFPList.AddSome(Source, Other: TFPList; InOther: Boolean);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    if (Other.IndexOf(Source[I]) >= 0) = InOther then
      Add(Source[I]);
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FList^[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FList^[Index] := Item;
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, NewCapacity * SizeOf(Pointer));
  FCapacity := NewCapacity;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error(SListCountError, NewCount);
  if NewCount > FCapacity then
    SetCapacity(NewCount);
  FillChar(PPointer(FList)[FCount], (NewCount - FCount) * SizeOf(Pointer), 0);
  FCount := NewCount;
end;

destructor TFPList.Destroy;
begin
  Clear;
  inherited;
end;

class procedure TFPList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  if FCount = FCapacity then
    Expand;
  Result := FCount;
  FList^[Result] := Item;
  Inc(FCount);
end;

procedure TFPList.AddList(Other: TFPList);
var
  I: Integer;
begin
  for I := 0 to Other.Count - 1 do
    Add(Other[I]);
end;

procedure TFPList.Assign(ListA: TFPList; Operation: TListAssignOp; ListB: TFPList);
var
  Left, Combined: TFPList;
begin
  Left := ListA;
  if ListB = nil then
  begin
    Left := Self;
    ListB := ListA;
  end;
  Combined := TFPList.Create;
  try
    case Operation of
      laCopy: Combined.AddList(ListB);
      laOr: Combined.AddList(Left);
      laAnd, laXor, laDestUnique: Combined.AddSome(Left, ListB, Operation = laAnd);
    end;
    if Operation in [laOr, laXor, laSrcUnique] then
      Combined.AddSome(ListB, Left, False);
    Clear;
    AddList(Combined);
  finally
    Combined.Free;
  end;
end;

procedure TFPList.Clear;
begin
  FCount := 0;
  SetCapacity(0);
end;

procedure TFPList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Dec(FCount);
  System.Move(FList^[Index + 1], FList^[Index], (FCount - Index) * SizeOf(Pointer));
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  SwapPointers(FList, Index1, Index2);
end;

function TFPList.Expand: TFPList;
begin
  if FCount = FCapacity then
    SetCapacity(FCapacity + FCapacity div 2 + 4);
  Result := Self;
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

function TFPList.First: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FList^[0];
end;

function TFPList.Last: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FList^[FCount - 1];
end;

function TFPList.GetEnumerator: TFPListEnumerator;
begin
  Result := TFPListEnumerator.Create(Self);
end;

function TFPList.IndexOf(Item: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if FList^[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
begin
  if Direction = FromBeginning then
    Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FList^[Result] <> Item) do
    Dec(Result);
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  if Index <> FCount then
    CheckIndex(Index);
  Add(nil);
  System.Move(FList^[Index], FList^[Index + 1], (FCount - 1 - Index) * SizeOf(Pointer));
  FList^[Index] := Item;
end;

procedure TFPList.Move(CurIndex, NewIndex: Integer);
var
  Item: Pointer;
begin
  Item := Get(CurIndex);
  CheckIndex(NewIndex);
  Delete(CurIndex);
  Insert(NewIndex, Item);
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPList.Pack;
var
  I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
  begin
    FList^[Kept] := FList^[I];
    Inc(Kept, Ord(FList^[I] <> nil));
  end;
  FCount := Kept;
end;

procedure TFPList.Sort(Compare: TListSortCompare);
begin
  SortRange(FList, Pointer(Compare), 0, FCount - 1, @PointerOrder, @SwapPointers);
end;

procedure TFPList.ForEachCall(Callback: TListCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;

procedure TFPList.ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;
