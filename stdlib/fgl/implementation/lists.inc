{ Lists. One untyped class does the work, so a specialisation adds little code. }

function ItemOrder(List, Compare: Pointer; A, B: SizeInt): Integer;
begin
  Result := TFPSListCompareFunc(Compare^)(TFPSList(List)[A], TFPSList(List)[B]);
end;

procedure SwapItems(List: Pointer; A, B: SizeInt);
begin
  TFPSList(List).Exchange(A, B);
end;

procedure TFPSList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    raise EListError.CreateFmt(SListIndexError, [Index]);
end;

procedure TFPSList.CopyItem(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FItemSize);
end;

procedure TFPSList.Deref(Item: Pointer);
begin
end;

function TFPSList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FList + SizeInt(Index) * FItemSize;
end;

procedure TFPSList.Put(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Get(Index));
end;

procedure TFPSList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < FCount then
    raise EListError.CreateFmt(SListCapacityError, [NewCapacity]);
  ReallocMem(FList, SizeInt(NewCapacity) * FItemSize);
  FillChar(FList[SizeInt(FCount) * FItemSize], SizeInt(NewCapacity - FCount) * FItemSize, 0);
  FCapacity := NewCapacity;
end;

procedure TFPSList.SetCount(NewCount: Integer);
begin
  if NewCount < 0 then
    raise EListError.CreateFmt(SListCountError, [NewCount]);
  while FCount > NewCount do
    Delete(FCount - 1);
  if NewCount > FCapacity then
    SetCapacity(NewCount);
  FCount := NewCount;
end;

procedure TFPSList.Close(Index: Integer);
var
  Item: PByte;
begin
  Item := Get(Index);
  Dec(FCount);
  System.Move(Item[FItemSize], Item^, SizeInt(FCount - Index) * FItemSize);
  FillChar(FList[SizeInt(FCount) * FItemSize], FItemSize, 0);
end;

constructor TFPSList.Create(AItemSize: Integer);
begin
  FItemSize := AItemSize;
end;

destructor TFPSList.Destroy;
begin
  Clear;
  inherited;
end;

function TFPSList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TFPSList.Assign(Source: TFPSList);
begin
  Clear;
  AddList(Source);
end;

procedure TFPSList.AddList(Source: TFPSList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPSList.Clear;
begin
  SetCount(0);
  SetCapacity(0);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  Deref(Get(Index));
  Close(Index);
end;

procedure TFPSList.DeleteRange(First, Last: Integer);
var
  I: Integer;
begin
  for I := Last downto First do
    Delete(I);
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
var
  A, B: PByte;
  Held: Byte;
  I: Integer;
begin
  A := Get(Index1);
  B := Get(Index2);
  for I := 0 to FItemSize - 1 do
  begin
    Held := A[I];
    A[I] := B[I];
    B[I] := Held;
  end;
end;

function TFPSList.Insert(Index: Integer): Pointer;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Expand;
  Inc(FCount);
  Result := Get(Index);
  System.Move(Result^, PByte(Result)[FItemSize], SizeInt(FCount - 1 - Index) * FItemSize);
  FillChar(Result^, FItemSize, 0);
end;

procedure TFPSList.Insert(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Insert(Index));
end;

procedure TFPSList.Move(CurIndex, NewIndex: Integer);
var
  Step: Integer;
begin
  CheckIndex(NewIndex);
  Step := 1 - 2 * Ord(NewIndex < CurIndex);
  while CurIndex <> NewIndex do
  begin
    Exchange(CurIndex, CurIndex + Step);
    Inc(CurIndex, Step);
  end;
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);
begin
  SortRange(Self, @Compare, 0, FCount - 1, @ItemOrder, @SwapItems);
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

constructor TFPGListEnumerator.Create(List: TFPSList);
begin
  FList := List;
  FPosition := -1;
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

function TFPGList.CompareItems(Item1, Item2: Pointer): Integer;
begin
  Result := FOnCompare(T(Item1^), T(Item2^));
end;

procedure TFPGList.CopyItem(Source, Target: Pointer);
begin
  T(Target^) := T(Source^);
end;

procedure TFPGList.Deref(Item: Pointer);
begin
  Finalize(T(Item^));
end;

function TFPGList.Get(Index: Integer): T;
begin
  Result := T(inherited Get(Index)^);
end;

procedure TFPGList.Put(Index: Integer; const Item: T);
begin
  inherited Put(Index, @Item);
end;

function TFPGList.GetFirst: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := Get(0);
end;

function TFPGList.GetLast: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := Get(FCount - 1);
end;

procedure TFPGList.SetFirst(const Item: T);
begin
  Put(0, Item);
end;

procedure TFPGList.SetLast(const Item: T);
begin
  Put(FCount - 1, Item);
end;

constructor TFPGList.Create;
begin
  inherited Create(SizeOf(T));
end;

function TFPGList.Add(const Item: T): Integer;
begin
  Result := inherited Add(@Item);
end;

procedure TFPGList.Insert(Index: Integer; const Item: T);
begin
  inherited Insert(Index, @Item);
end;

function TFPGList.IndexOf(const Item: T): Integer;
begin
  for Result := 0 to FCount - 1 do
    if PT(FList)[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPGList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPGList.Extract(const Item: T): T;
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(Default(T));
  Result := Get(Index);
  Finalize(PT(FList)[Index]);
  Close(Index);
end;

function TFPGList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

procedure TFPGList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@CompareItems);
end;

procedure TFPGObjectList.CopyItem(Source, Target: Pointer);
begin
  if PPointer(Source)^ <> PPointer(Target)^ then
    Deref(Target);
  PPointer(Target)^ := PPointer(Source)^;
end;

procedure TFPGObjectList.Deref(Item: Pointer);
begin
  if FFreeObjects then
    TObject(Item^).Free;
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

class procedure TFPSList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPSList.Expand: TFPSList;
begin
  if FCount = FCapacity then
    SetCapacity(FCapacity + FCapacity div 2 + 4);
  Result := Self;
end;

function TFPSList.IndexOf(Item: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if CompareMem(Get(Result), Item, FItemSize) then
      Exit;
  Result := -1;
end;

procedure TFPSList.Pack;
var
  Zeros: TBytes = nil;
  I: Integer;
begin
  SetLength(Zeros, FItemSize);
  for I := FCount - 1 downto 0 do
    if CompareMem(Get(I), Pointer(Zeros), FItemSize) then
      Close(I);
end;

function TFPGList.GetList: PTypeList;
begin
  Result := PTypeList(FList);
end;
