{ Maps: lists of keys with data, searched by halving when they are sorted. }

function TFPGMap.CompareKeys(Key1, Key2: Pointer): Integer;
begin
  if Assigned(FOnKeyCompare) then
    Exit(FOnKeyCompare(TKey(Key1^), TKey(Key2^)));
  Result := 0;
  if TKey(Key1^) < TKey(Key2^) then
    Result := -1
  else if TKey(Key1^) > TKey(Key2^) then
    Result := 1;
end;

procedure TFPGMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    Sort;
  FSorted := Value;
end;

procedure TFPGMap.RefuseIfSorted;
begin
  if FSorted then
    raise EListError.Create(SSortedListError);
end;

procedure TFPGMap.CopyItem(Source, Target: Pointer);
begin
  PEntry(Target)^ := PEntry(Source)^;
end;

procedure TFPGMap.Deref(Item: Pointer);
begin
  Finalize(PEntry(Item)^);
end;

function TFPGMap.GetKey(Index: Integer): TKey;
begin
  Result := PEntry(Get(Index))^.Key;
end;

procedure TFPGMap.PutKey(Index: Integer; const Key: TKey);
begin
  RefuseIfSorted;
  PEntry(Get(Index))^.Key := Key;
end;

function TFPGMap.GetData(Index: Integer): TData;
begin
  Result := PEntry(Get(Index))^.Data;
end;

procedure TFPGMap.PutData(Index: Integer; const AData: TData);
begin
  PEntry(Get(Index))^.Data := AData;
end;

function TFPGMap.GetKeyData(const Key: TKey): TData;
begin
  if not TryGetData(Key, Result) then
    raise EListError.Create(SItemNotFound);
end;

constructor TFPGMap.Create;
begin
  inherited Create(SizeOf(TEntry));
end;

function TFPGMap.Add(const Key: TKey): Integer;
begin
  Result := FCount;
  if FSorted and Find(Key, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: raise EListError.CreateFmt(SDuplicateItem, [0]);
    end;
  PEntry(Insert(Result))^.Key := Key;
end;

function TFPGMap.Add(const Key: TKey; const AData: TData): Integer;
begin
  Result := Add(Key);
  PutData(Result, AData);
end;

procedure TFPGMap.AddOrSetData(const Key: TKey; const AData: TData);
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Index := Add(Key);
  PutData(Index, AData);
end;

procedure TFPGMap.InsertKeyData(Index: Integer; const Key: TKey; const AData: TData);
begin
  RefuseIfSorted;
  PEntry(Insert(Index))^.Key := Key;
  PutData(Index, AData);
end;

function TFPGMap.Find(const Key: TKey; out Index: Integer): Boolean;
var
  Stop, Middle: Integer;
begin
  if not FSorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Index := 0;
  Stop := FCount;
  while Index < Stop do
  begin
    Middle := (Index + Stop) shr 1;
    if CompareKeys(Get(Middle), @Key) < 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Index < FCount) and (CompareKeys(Get(Index), @Key) = 0);
end;

function TFPGMap.IndexOf(const Key: TKey): Integer;
begin
  if FSorted and Find(Key, Result) then
    Exit;
  for Result := 0 to FCount * Ord(not FSorted) - 1 do
    if CompareKeys(Get(Result), @Key) = 0 then
      Exit;
  Result := -1;
end;

function TFPGMap.IndexOfData(const AData: TData): Integer;
begin
  for Result := 0 to FCount - 1 do
    if (Assigned(FOnDataCompare) and (FOnDataCompare(GetData(Result), AData) = 0)) or
      CompareMem(@PEntry(Get(Result))^.Data, @AData, SizeOf(TData)) then
      Exit;
  Result := -1;
end;

function TFPGMap.TryGetData(const Key: TKey; out AData: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  AData := Default(TData);
  if Result then
    AData := GetData(Index);
end;

function TFPGMap.Remove(const Key: TKey): Integer;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGMap.Sort;
begin
  inherited Sort(@CompareKeys);
end;

procedure TFPGMapObject.Deref(Item: Pointer);
begin
  if FFreeObjects then
    TObject(PEntry(Item)^.Data).Free;
  inherited Deref(Item);
end;

procedure TFPGMapObject.PutData(Index: Integer; const AData: TData);
begin
  if FFreeObjects and (TObject(GetData(Index)) <> TObject(AData)) then
    TObject(GetData(Index)).Free;
  inherited PutData(Index, AData);
end;

constructor TFPGMapObject.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGMap.InsertKey(Index: Integer; const Key: TKey);
begin
  InsertKeyData(Index, Key, Default(TData));
end;
