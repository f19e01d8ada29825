{ Generic lists. }

function TCustomList<T>.NextSlot(var Slot: SizeInt): Boolean;
begin
  Inc(Slot);
  Result := Slot < Count;
end;

function TCustomList<T>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := @FItems[Slot];
end;

function TCustomList<T>.GetCount: SizeInt;
begin
  Result := FLength;
end;

function TCustomList<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TCustomList<T>.SetCapacity(Value: SizeInt);
begin
  CheckItemRange(0, FLength, Value);
  SetLength(FItems, Value);
end;

procedure TCustomList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

procedure TCustomList<T>.InsertAt(Index: SizeInt; Item: T);
begin
  if FLength = Length(FItems) then
    SetLength(FItems, 2 * FLength + 4);
  if Index < FLength then
  begin
    Finalize(FItems[FLength]);
    System.Move(FItems[Index], FItems[Index + 1], (FLength - Index) * SizeOf(T));
    Initialize(FItems[Index]);
  end;
  FItems[Index] := Item;
  Inc(FLength);
  Notify(Item, cnAdded);
end;

function TCustomList<T>.TakeAt(Index: SizeInt; Action: TCollectionNotification): T;
begin
  CheckItemRange(Index, 1, FLength);
  Result := FItems[Index];
  Dec(FLength);
  Finalize(FItems[Index]);
  if Index < FLength then
    System.Move(FItems[Index + 1], FItems[Index], (FLength - Index) * SizeOf(T));
  Initialize(FItems[FLength]);
  Notify(Result, Action);
end;

destructor TCustomList<T>.Destroy;
begin
  Clear;
  inherited;
end;

procedure TCustomList<T>.Clear;
var
  Removed: TArray<T>;
  I: SizeInt;
begin
  Removed := ToArray;
  FItems := nil;
  FLength := 0;
  for I := 0 to High(Removed) do
    Notify(Removed[I], cnRemoved);
end;

procedure TCustomList<T>.TrimExcess;
begin
  Capacity := FLength;
end;

function TList<T>.GetItem(Index: SizeInt): T;
begin
  if SizeUInt(Index) >= SizeUInt(FLength) then
    CheckItemRange(Index, 1, FLength);
  Result := FItems[Index];
end;

procedure TList<T>.SetItem(Index: SizeInt; const Item: T);
var
  Old: T;
begin
  Old := GetItem(Index);
  FItems[Index] := Item;
  Notify(Old, cnRemoved);
  Notify(Item, cnAdded);
end;

procedure TList<T>.SetCount(Value: SizeInt);
var
  I: SizeInt;
begin
  if Value < FLength then
    DeleteRange(Value, FLength - Value);
  if Value > Capacity then
    Capacity := Value;
  for I := FLength to Value - 1 do
    FItems[I] := Default(T);
  FLength := Value;
end;

constructor TList<T>.Create;
begin
  FComparer := TComparer<T>.Default;
end;

constructor TList<T>.Create(const Comparer: IComparer<T>);
begin
  FComparer := Comparer;
end;

constructor TList<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source);
end;

function TList<T>.Add(constref Item: T): SizeInt;
begin
  Result := FLength;
  InsertAt(FLength, Item);
end;

procedure TList<T>.AddRange(const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    Add(Values[I]);
end;

procedure TList<T>.AddRange(Source: TEnumerable<T>);
begin
  AddRange(Source.ToArray);
end;

procedure TList<T>.Insert(Index: SizeInt; constref Item: T);
begin
  CheckItemRange(Index, 0, FLength);
  InsertAt(Index, Item);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    Insert(Index + I, Values[I]);
end;

procedure TList<T>.InsertRange(Index: SizeInt; Source: TEnumerable<T>);
begin
  InsertRange(Index, Source.ToArray);
end;

procedure TList<T>.Delete(Index: SizeInt);
begin
  TakeAt(Index, cnRemoved);
end;

procedure TList<T>.DeleteRange(Index, ACount: SizeInt);
var
  Removed: TArray<T>;
  I: SizeInt;
begin
  CheckItemRange(Index, ACount, FLength);
  Removed := Copy(FItems, Index, ACount);
  System.Delete(FItems, Index, ACount);
  Dec(FLength, ACount);
  for I := 0 to ACount - 1 do
    Notify(Removed[I], cnRemoved);
end;

function TList<T>.Remove(constref Item: T): SizeInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TList<T>.ExtractIndex(Index: SizeInt): T;
begin
  Result := TakeAt(Index, cnExtracted);
end;

function TList<T>.Extract(constref Item: T): T;
begin
  if not Contains(Item) then
    Exit(Default(T));
  Result := ExtractIndex(IndexOf(Item));
end;

procedure TList<T>.Exchange(Index1, Index2: SizeInt);
var
  Held: T;
begin
  Held := GetItem(Index1);
  FItems[Index1] := GetItem(Index2);
  FItems[Index2] := Held;
end;

procedure TList<T>.Move(Index, NewIndex: SizeInt);
var
  Step: SizeInt;
begin
  CheckItemRange(NewIndex, 1, FLength);
  Step := 1 - 2 * Ord(NewIndex < Index);
  while Index <> NewIndex do
  begin
    Exchange(Index, Index + Step);
    Inc(Index, Step);
  end;
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 0 to FLength div 2 - 1 do
    Exchange(I, FLength - 1 - I);
end;

function TList<T>.First: T;
begin
  Result := GetItem(0);
end;

function TList<T>.Last: T;
begin
  Result := GetItem(FLength - 1);
end;

function TList<T>.Contains(constref Item: T): Boolean;
begin
  Result := IndexOf(Item) >= 0;
end;

function TList<T>.IndexOf(constref Item: T): SizeInt;
begin
  Result := 0;
  while (Result < FLength) and (FComparer.Compare(FItems[Result], Item) <> 0) do
    Inc(Result);
  if Result = FLength then
    Result := -1;
end;

function TList<T>.LastIndexOf(constref Item: T): SizeInt;
begin
  Result := FLength - 1;
  while (Result >= 0) and (FComparer.Compare(FItems[Result], Item) <> 0) do
    Dec(Result);
end;

procedure TList<T>.Sort;
begin
  Sort(FComparer);
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, Comparer, 0, FLength);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, FComparer);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(FItems, Item, Index, Comparer, 0, FLength);
end;

procedure TObjectList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectList<T>.Create(AOwnsObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Comparer);
  FOwnsObjects := AOwnsObjects;
end;

constructor TThreadList<T>.Create;
begin
  InitCriticalSection(FLock);
  FList := TList<T>.Create;
end;

destructor TThreadList<T>.Destroy;
begin
  FList.Free;
  inherited;
end;

function TThreadList<T>.LockList: TList<T>;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList<T>.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList<T>.Add(constref Item: T);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or not FList.Contains(Item) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      raise EArgumentException.Create(SDuplicatesNotAllowed);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Remove(constref Item: T);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TThreadList<T>.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

constructor TList<T>.Create(const Values: array of T);
begin
  Create;
  AddRange(Values);
end;

procedure TList<T>.AddRange(const Source: IEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Add(Item);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Source: IEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
  begin
    Insert(Index, Item);
    Inc(Index);
  end;
end;

function TList<T>.ExtractAt(Index: SizeInt): T;
begin
  Result := ExtractIndex(Index);
end;

constructor TObjectList<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

function TSortedList<T>.GetSorted: Boolean;
begin
  Result := FSortStyle <> cssNone;
end;

procedure TSortedList<T>.SetSorted(Value: Boolean);
begin
  SortStyle := TCollectionSortStyle(Ord(cssAuto) * Ord(Value));
end;

procedure TSortedList<T>.SetSortStyle(Value: TCollectionSortStyle);
begin
  if Value = cssAuto then
    Sort;
  FSortStyle := Value;
end;

procedure TSortedList<T>.AfterConstruction;
begin
  SortStyle := cssAuto;
end;

function TSortedList<T>.Add(constref Item: T): SizeInt;
begin
  if FSortStyle <> cssAuto then
    Exit(inherited Add(Item));
  if BinarySearch(Item, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: raise EListError.Create(SCollectionDuplicate);
    end;
  InsertAt(Result, Item);
end;

procedure TSortedList<T>.Insert(Index: SizeInt; constref Item: T);
begin
  if FSortStyle = cssAuto then
    raise EListError.Create(SSortedListError);
  inherited;
end;
