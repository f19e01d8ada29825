{ Maps whose keys are pointers or objects. }

function KeyOf(Item: Pointer): string;
begin
  SetString(Result, PChar(@Item), SizeOf(Item));
end;

function TCustomBucketList.Located(Item: Pointer): Integer;
begin
  Result := Search(KeyOf(Item));
  if Result < 0 then
    raise EListError.CreateFmt('No item in list for %p', [Item]);
end;

function TCustomBucketList.GetData(Item: Pointer): Pointer;
begin
  Result := FEntries[Located(Item)].Data;
end;

procedure TCustomBucketList.SetData(Item, Value: Pointer);
begin
  FEntries[Located(Item)].Data := Value;
end;

function TCustomBucketList.Add(Item, Value: Pointer): Pointer;
begin
  if Exists(Item) then
    raise EListError.CreateFmt('Item already exists in list: %p', [Item]);
  Append(KeyOf(Item), Value);
  Result := Value;
end;

function TCustomBucketList.Remove(Item: Pointer): Pointer;
begin
  if Find(Item, Result) then
    Drop(Located(Item));
end;

function TCustomBucketList.Exists(Item: Pointer): Boolean;
begin
  Result := Search(KeyOf(Item)) >= 0;
end;

function TCustomBucketList.Find(Item: Pointer; out Value: Pointer): Boolean;
begin
  Value := DataOf(KeyOf(Item));
  Result := Exists(Item);
end;

function TCustomBucketList.ForEach(Callback: TBucketProc; Info: Pointer): Boolean;
var
  I: Integer;
begin
  Result := True;
  for I := 0 to Count - 1 do
    if Result then
      Callback(Info, PPointer(FEntries[I].Name)^, FEntries[I].Data, Result);
end;

procedure TCustomBucketList.Clear;
begin
  Reset;
end;

constructor TBucketList.Create(Buckets: TBucketListSizes);
begin
  inherited Create;
end;

function TObjectBucketList.GetObject(Item: TObject): TObject;
begin
  Result := TObject(GetData(Item));
end;

procedure TObjectBucketList.SetObject(Item, Value: TObject);
begin
  SetData(Item, Value);
end;

function TObjectBucketList.Add(Item, Value: TObject): TObject;
begin
  Result := TObject(inherited Add(Item, Value));
end;

function TObjectBucketList.Remove(Item: TObject): TObject;
begin
  Result := TObject(inherited Remove(Item));
end;
