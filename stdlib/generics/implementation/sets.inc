{ Sets of any type, in a hash table or in order. }

procedure TCustomSet<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

function TCustomSet<T>.NextSlot(var Slot: SizeInt): Boolean;
begin
  Result := FPairs.NextSlot(Slot);
end;

function TCustomSet<T>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := FPairs.AddressOfSlot(Slot);
end;

constructor TCustomSet<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source);
end;

destructor TCustomSet<T>.Destroy;
begin
  if (FPairs <> nil) and Assigned(FOnNotify) then
    Clear;
  FPairs.Free;
  inherited;
end;

function TCustomSet<T>.Add(constref Item: T): Boolean;
begin
  Result := not Contains(Item);
  if not Result then
    Exit;
  Put(Item);
  Notify(Item, cnAdded);
end;

function TCustomSet<T>.AddRange(const Values: array of T): Boolean;
var
  I: SizeInt;
begin
  Result := True;
  for I := 0 to High(Values) do
    Result := Add(Values[I]) and Result;
end;

function TCustomSet<T>.AddRange(Source: TEnumerable<T>): Boolean;
begin
  Result := AddRange(Source.ToArray);
end;

function TCustomSet<T>.AddRange(const Source: IEnumerable<T>): Boolean;
var
  Item: T;
begin
  Result := True;
  for Item in Source do
    Result := Add(Item) and Result;
end;

function TCustomSet<T>.Remove(constref Item: T): Boolean;
begin
  Result := Contains(Item);
  if Result then
    Notify(Take(Item), cnRemoved);
end;

function TCustomSet<T>.Extract(constref Item: T): T;
begin
  if not Contains(Item) then
    Exit(Default(T));
  Result := Take(Item);
  Notify(Result, cnExtracted);
end;

procedure TCustomSet<T>.Clear;
begin
  ExceptWith(Self);
end;

procedure TCustomSet<T>.UnionWith(Other: TCustomSet<T>);
begin
  AddRange(Other);
end;

procedure TCustomSet<T>.IntersectWith(Other: TCustomSet<T>);
var
  Item: T;
begin
  for Item in ToArray do
    if not Other.Contains(Item) then
      Remove(Item);
end;

procedure TCustomSet<T>.ExceptWith(Other: TCustomSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    Remove(Item);
end;

procedure TCustomSet<T>.SymmetricExceptWith(Other: TCustomSet<T>);
var
  Shared: TArray<T>;
  Item: T;
begin
  Shared := nil;
  for Item in Other.ToArray do
    if not Add(Item) then
      Insert(Item, Shared, Length(Shared));
  for Item in Shared do
    Remove(Item);
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := TTable(FPairs).Count;
end;

procedure THashSet<T>.Put(constref Item: T);
begin
  TTable(FPairs).Add(Item, Default(TEmptyRecord));
end;

function THashSet<T>.Take(constref Item: T): T;
begin
  Result := TTable(FPairs).ExtractPair(Item).Key;
end;

constructor THashSet<T>.Create;
begin
  FPairs := TTable.Create;
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FPairs := TTable.Create(Comparer);
end;

function THashSet<T>.Contains(constref Item: T): Boolean;
begin
  Result := TTable(FPairs).ContainsKey(Item);
end;

procedure THashSet<T>.TrimExcess;
begin
  TTable(FPairs).TrimExcess;
end;

function TSortedSet<T>.GetCount: SizeInt;
begin
  Result := TTree(FPairs).Count;
end;

procedure TSortedSet<T>.Put(constref Item: T);
begin
  TTree(FPairs).Add(Item, Default(TEmptyRecord));
end;

function TSortedSet<T>.Take(constref Item: T): T;
begin
  Result := TTree(FPairs).Find(Item).Key;
  TTree(FPairs).Remove(Result);
end;

constructor TSortedSet<T>.Create;
begin
  FPairs := TTree.Create;
end;

constructor TSortedSet<T>.Create(const Comparer: IComparer<T>);
begin
  FPairs := TTree.Create(Comparer);
end;

function TSortedSet<T>.Contains(constref Item: T): Boolean;
begin
  Result := TTree(FPairs).ContainsKey(Item);
end;
