{ Generic hash tables, with linear probing. They enumerate in no particular order. }

class function TPair<TKey, TValue>.Create(AKey: TKey; AValue: TValue): TPair<TKey, TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

function TDictionaryView<T>.GetCount: SizeInt;
begin
  Result := FCount^;
end;

function TDictionaryView<T>.NextSlot(var Slot: SizeInt): Boolean;
begin
  Result := FNext(Slot);
end;

function TDictionaryView<T>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := FItem(Slot);
end;

constructor TDictionaryView<T>.Create(Next: TNext; Item: TItem; ACount: PSizeInt);
begin
  FNext := Next;
  FItem := Item;
  FCount := ACount;
end;

function TDictionary<TKey, TValue>.HashOf(constref Key: TKey): UInt32;
begin
  Result := FComparer.GetHashCode(Key) or UInt32($80000000);
end;

function TDictionary<TKey, TValue>.Probe(constref Key: TKey; Hash: UInt32): SizeInt;
begin
  Result := Hash and High(FHashes);
  while (FHashes[Result] <> 0) and ((FHashes[Result] <> Hash) or not FComparer.Equals(FPairs[Result].Key, Key)) do
    Result := (Result + 1) and High(FHashes);
end;

function TDictionary<TKey, TValue>.Find(constref Key: TKey; out Slot: SizeInt): Boolean;
begin
  if FCount = 0 then
    Exit(False);
  Slot := Probe(Key, HashOf(Key));
  Result := FHashes[Slot] <> 0;
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := Length(FHashes);
end;

procedure TDictionary<TKey, TValue>.SetCapacity(Wanted: SizeInt);
var
  OldHashes: array of UInt32;
  OldPairs: array of TDictionaryPair;
  Size, I, Slot: SizeInt;
begin
  Size := 8;
  while (Size < Wanted) or (4 * FCount >= 3 * Size) do
    Size := 2 * Size;
  OldHashes := FHashes;
  OldPairs := FPairs;
  FHashes := nil;
  FPairs := nil;
  SetLength(FHashes, Size);
  SetLength(FPairs, Size);
  for I := 0 to High(OldHashes) do
    if OldHashes[I] <> 0 then
    begin
      Slot := Probe(OldPairs[I].Key, OldHashes[I]);
      FHashes[Slot] := OldHashes[I];
      FPairs[Slot] := OldPairs[I];
    end;
end;

function TDictionary<TKey, TValue>.TakeAt(Gap: SizeInt; Action: TCollectionNotification): TDictionaryPair;
var
  Slot, Mask: SizeInt;
begin
  Result := FPairs[Gap];
  Mask := High(FHashes);
  Slot := (Gap + 1) and Mask;
  while FHashes[Slot] <> 0 do
  begin
    if (Slot - FHashes[Slot]) and Mask >= (Slot - Gap) and Mask then
    begin
      FHashes[Gap] := FHashes[Slot];
      FPairs[Gap] := FPairs[Slot];
      Gap := Slot;
    end;
    Slot := (Slot + 1) and Mask;
  end;
  FHashes[Gap] := 0;
  FPairs[Gap] := Default(TDictionaryPair);
  Dec(FCount);
  KeyNotify(Result.Key, Action);
  ValueNotify(Result.Value, Action);
end;

function TDictionary<TKey, TValue>.SlotOf(constref Key: TKey): SizeInt;
begin
  if not Find(Key, Result) then
    raise EListError.Create(SDictionaryKeyDoesNotExist);
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := FPairs[SlotOf(Key)].Value;
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
var
  Slot: SizeInt;
  Old: TValue;
begin
  Slot := SlotOf(Key);
  Old := FPairs[Slot].Value;
  FPairs[Slot].Value := Value;
  ValueNotify(Old, cnRemoved);
  ValueNotify(Value, cnAdded);
end;

function TDictionary<TKey, TValue>.KeyInSlot(Slot: SizeInt): Pointer;
begin
  Result := @FPairs[Slot].Key;
end;

function TDictionary<TKey, TValue>.ValueInSlot(Slot: SizeInt): Pointer;
begin
  Result := @FPairs[Slot].Value;
end;

function TDictionary<TKey, TValue>.GetKeys: TKeyCollection;
begin
  if FKeys = nil then
    FKeys := TKeyCollection.Create(NextSlot, KeyInSlot, @FCount);
  Result := FKeys;
end;

function TDictionary<TKey, TValue>.GetValues: TValueCollection;
begin
  if FValues = nil then
    FValues := TValueCollection.Create(NextSlot, ValueInSlot, @FCount);
  Result := FValues;
end;

function TDictionary<TKey, TValue>.NextSlot(var Slot: SizeInt): Boolean;
begin
  repeat
    Inc(Slot);
    Result := Slot < Length(FHashes);
  until not Result or (FHashes[Slot] <> 0);
end;

function TDictionary<TKey, TValue>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := @FPairs[Slot];
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt);
begin
  Create(ACapacity, TEqualityComparer<TKey>.Default);
end;

constructor TDictionary<TKey, TValue>.Create(const Comparer: IEqualityComparer<TKey>);
begin
  Create(0, Comparer);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>);
begin
  FComparer := Comparer;
  if Comparer = nil then
    FComparer := TEqualityComparer<TKey>.Default;
  if ACapacity > 0 then
    Capacity := ACapacity;
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  Clear;
  FKeys.Free;
  FValues.Free;
  inherited;
end;

function TDictionary<TKey, TValue>.TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
var
  Hash: UInt32;
  Slot: SizeInt;
begin
  if 4 * FCount >= 3 * Capacity then
    Capacity := 2 * Capacity;
  Hash := HashOf(Key);
  Slot := Probe(Key, Hash);
  Result := FHashes[Slot] = 0;
  if not Result then
    Exit;
  FHashes[Slot] := Hash;
  FPairs[Slot].Key := Key;
  FPairs[Slot].Value := Value;
  Inc(FCount);
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
end;

procedure TDictionary<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    raise EListError.Create(SDuplicatesNotAllowed);
end;

procedure TDictionary<TKey, TValue>.Add(constref Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    SetItem(Key, Value);
end;

procedure TDictionary<TKey, TValue>.Remove(constref Key: TKey);
var
  Slot: SizeInt;
begin
  if Find(Key, Slot) then
    TakeAt(Slot, cnRemoved);
end;

function TDictionary<TKey, TValue>.ExtractPair(constref Key: TKey): TDictionaryPair;
var
  Slot: SizeInt;
begin
  if not Find(Key, Slot) then
    Exit(Default(TDictionaryPair));
  Result := TakeAt(Slot, cnExtracted);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  Removed: TArray<TDictionaryPair>;
  I: SizeInt;
begin
  Removed := ToArray;
  FHashes := nil;
  FPairs := nil;
  FCount := 0;
  for I := 0 to High(Removed) do
  begin
    KeyNotify(Removed[I].Key, cnRemoved);
    ValueNotify(Removed[I].Value, cnRemoved);
  end;
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  Capacity := 0;
end;

function TDictionary<TKey, TValue>.TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
var
  Slot: SizeInt;
begin
  Result := Find(Key, Slot);
  if Result then
    Value := FPairs[Slot].Value
  else
    Value := Default(TValue);
end;

function TDictionary<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
var
  Slot: SizeInt;
begin
  Result := Find(Key, Slot);
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue): Boolean;
var
  Each: TValue;
begin
  Result := False;
  for Each in Values do
    Result := Result or EqualByType(Each, Value, TypeInfo(TValue), SizeOf(TValue));
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Value)^).Free;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt);
begin
  inherited Create(ACapacity);
  FOwnerships := Ownerships;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(Comparer);
  FOwnerships := Ownerships;
end;

constructor TDictionary<TKey, TValue>.Create(Source: TEnumerable<TDictionaryPair>;
  const AComparer: IEqualityComparer<TKey>);
var
  Pair: TDictionaryPair;
begin
  Create(0, AComparer);
  for Pair in Source do
    Add(Pair);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt;
  const AComparer: IEqualityComparer<TKey>);
begin
  inherited Create(ACapacity, AComparer);
  FOwnerships := Ownerships;
end;
