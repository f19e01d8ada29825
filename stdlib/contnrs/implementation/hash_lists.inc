{ Lists whose items are also found by name. Of items with one name, the newest is found. }

function HashOf(const Name: string): LongWord;
var
  C: Char;
begin
  Result := 2166136261;
  for C in Name do
    Result := LongWord((Result xor Ord(C)) * QWord(16777619));
end;

procedure TNameIndex.Link(Index: Integer);
begin
  with FEntries[Index] do
  begin
    Next := FBuckets[Hash and High(FBuckets)] - 1;
    FBuckets[Hash and High(FBuckets)] := Index + 1;
  end;
end;

procedure TNameIndex.Unlink(Index: Integer);
var
  Before: Integer;
begin
  with FEntries[Index] do
  begin
    Before := FBuckets[Hash and High(FBuckets)] - 1;
    if Before = Index then
      FBuckets[Hash and High(FBuckets)] := Next + 1
    else
    begin
      while FEntries[Before].Next <> Index do
        Before := FEntries[Before].Next;
      FEntries[Before].Next := Next;
    end;
  end;
end;

procedure TNameIndex.Relink;
var
  I: Integer;
begin
  FBuckets := nil;
  SetLength(FBuckets, 2 shl BsrDWord(Length(FEntries) or 1));
  for I := 0 to FCount - 1 do
    Link(I);
end;

function TNameIndex.Checked(Index: Integer): Integer;
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    raise EListError.CreateFmt(SListIndexError, [Index]);
  Result := Index;
end;

function TNameIndex.Append(const Name: string; Data: Pointer): Integer;
begin
  if FCount = Length(FEntries) then
    SetCapacity(FCount + FCount div 2 + 16);
  Result := FCount;
  FEntries[Result].Name := Name;
  FEntries[Result].Hash := HashOf(Name);
  FEntries[Result].Data := Data;
  Inc(FCount);
  Link(Result);
end;

function TNameIndex.Search(const Name: string): Integer;
var
  Hash: LongWord;
begin
  if FCount = 0 then
    Exit(-1);
  Hash := HashOf(Name);
  Result := FBuckets[Hash and High(FBuckets)] - 1;
  while (Result >= 0) and ((FEntries[Result].Hash <> Hash) or (FEntries[Result].Name <> Name)) do
    Result := FEntries[Result].Next;
end;

function TNameIndex.DataOf(const Name: string): Pointer;
var
  Index: Integer;
begin
  Index := Search(Name);
  if Index < 0 then
    Exit(nil);
  Result := FEntries[Index].Data;
end;

procedure TNameIndex.Drop(Index: Integer);
begin
  Unlink(Index);
  Dec(FCount);
  if Index = FCount then
    Exit;
  Unlink(FCount);
  FEntries[Index] := FEntries[FCount];
  Link(Index);
end;

procedure TNameIndex.Reset;
begin
  FEntries := nil;
  FBuckets := nil;
  FCount := 0;
end;

function TFPHashList.Get(Index: Integer): Pointer;
begin
  Result := FEntries[Checked(Index)].Data;
end;

procedure TFPHashList.Put(Index: Integer; Item: Pointer);
begin
  FEntries[Checked(Index)].Data := Item;
end;

function TFPHashList.Add(const Name: ShortString; Item: Pointer): Integer;
begin
  Result := Append(Name, Item);
end;

procedure TFPHashList.Clear;
begin
  Reset;
end;

procedure TFPHashList.Delete(Index: Integer);
var
  I: Integer;
begin
  Unlink(Checked(Index));
  Dec(FCount);
  for I := Index to FCount - 1 do
    FEntries[I] := FEntries[I + 1];
  if Index < FCount then
    Relink;
end;

function TFPHashList.NameOfIndex(Index: Integer): ShortString;
begin
  Result := FEntries[Checked(Index)].Name;
end;

function TFPHashList.HashOfIndex(Index: Integer): LongWord;
begin
  Result := FEntries[Checked(Index)].Hash;
end;

function TFPHashList.Find(const Name: ShortString): Pointer;
begin
  Result := DataOf(Name);
end;

function TFPHashList.FindIndexOf(const Name: ShortString): Integer;
begin
  Result := Search(Name);
end;

function TFPHashList.IndexOf(Item: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if FEntries[Result].Data = Item then
      Exit;
  Result := -1;
end;

function TFPHashList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

function TFPHashList.Rename(const Name, NewName: ShortString): Integer;
begin
  Result := Search(Name);
  if Result < 0 then
    Exit;
  Unlink(Result);
  FEntries[Result].Name := NewName;
  FEntries[Result].Hash := HashOf(NewName);
  Link(Result);
end;

procedure TFPHashList.Pack;
begin
  repeat
  until Remove(nil) < 0;
end;

procedure TFPHashList.ForEachCall(Callback: TListCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;

function TFPHashObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TFPHashObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if FOwnsObjects and (GetItem(Index) <> Item) then
    GetItem(Index).Free;
  Put(Index, Item);
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  FOwnsObjects := FreeObjects;
end;

destructor TFPHashObjectList.Destroy;
begin
  Clear;
  inherited;
end;

procedure TFPHashObjectList.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    SetItem(I, nil);
  Reset;
end;

procedure TFPHashObjectList.Delete(Index: Integer);
begin
  SetItem(Index, nil);
  inherited Delete(Index);
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TFPHashObjectList.Find(const Name: ShortString): TObject;
begin
  Result := TObject(DataOf(Name));
end;

function TFPHashObjectList.Remove(Item: TObject): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPHashObjectList.ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
begin
  inherited ForEachCall(TListCallback(Callback), Argument);
end;

function TNameIndex.GetCapacity: Integer;
begin
  Result := Length(FEntries);
end;

procedure TNameIndex.SetCapacity(Wanted: Integer);
begin
  if Wanted < FCount then
    raise EListError.CreateFmt(SListCapacityError, [Wanted]);
  SetLength(FEntries, Wanted);
  Relink;
end;

function TNameIndex.GetList: PHashItemList;
begin
  Result := Pointer(FEntries);
end;

function TFPHashList.FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
begin
  Result := Find(Name);
end;

function TFPHashList.GetNextCollision(Index: Integer): Integer;
begin
  Result := FEntries[Checked(Index)].Next;
end;

procedure TFPHashList.ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;

procedure TFPHashObjectList.ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
begin
  inherited ForEachCall(TListStaticCallback(Callback), Argument);
end;

function TFPHashObjectList.FindWithHash(const Name: ShortString; Hash: LongWord): TObject;
begin
  Result := Find(Name);
end;

function TFPHashObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
begin
  for Result := StartAt to Count - 1 do
    if (Items[Result] is AClass) and (not Exact or (Items[Result].ClassType = AClass)) then
      Exit;
  Result := -1;
end;

function TFPHashObject.GetName: ShortString;
begin
  Result := FName;
end;

function TFPHashObject.GetHash: LongWord;
begin
  Result := HashOf(FName);
end;

constructor TFPHashObject.CreateNotOwned;
begin
  inherited Create;
end;

constructor TFPHashObject.Create(Owner: TFPHashObjectList; const AName: ShortString);
begin
  ChangeOwnerAndName(Owner, AName);
end;

procedure TFPHashObject.ChangeOwner(Owner: TFPHashObjectList);
begin
  ChangeOwnerAndName(Owner, FName);
end;

procedure TFPHashObject.ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
begin
  FOwner := Owner;
  FName := AName;
  Owner.Add(AName, Self);
end;

procedure TFPHashObject.Rename(const NewName: ShortString);
begin
  if FOwner.Rename(FName, NewName) >= 0 then
    FName := NewName;
end;
