{ Lists of objects, which free those that they own, and lists of classes. }

function FindInstance(List: TFPList; AClass: TClass; Exact: Boolean; Start: Integer): Integer;
begin
  for Result := Start to List.Count - 1 do
    if (TObject(List[Result]) is AClass) and (not Exact or (TObject(List[Result]).ClassType = AClass)) then
      Exit;
  Result := -1;
end;

function TFPObjectList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TFPObjectList.SetCount(Value: Integer);
begin
  FList.Count := Value;
end;

function TFPObjectList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TFPObjectList.SetCapacity(Value: Integer);
begin
  FList.Capacity := Value;
end;

procedure TFPObjectList.Release(Item: TObject);
begin
  if FOwnsObjects then
    Item.Free;
end;

function TFPObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if GetItem(Index) <> Item then
    Release(GetItem(Index));
  FList[Index] := Item;
end;

constructor TFPObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited;
end;

procedure TFPObjectList.Clear;
begin
  while Count > 0 do
    Delete(Count - 1);
  FList.Clear;
end;

function TFPObjectList.Add(Item: TObject): Integer;
begin
  Result := FList.Add(Item);
end;

procedure TFPObjectList.Assign(Source: TFPObjectList);
begin
  Clear;
  FList.AddList(Source.FList);
end;

procedure TFPObjectList.Delete(Index: Integer);
var
  Item: TObject;
begin
  Item := GetItem(Index);
  FList.Delete(Index);
  Release(Item);
end;

procedure TFPObjectList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

function TFPObjectList.Expand: TFPObjectList;
begin
  Result := Self;
  FList.Expand;
end;

function TFPObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

function TFPObjectList.Remove(Item: TObject): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := FList.IndexOf(Item);
end;

function TFPObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: Integer): Integer;
begin
  Result := FindInstance(FList, AClass, Exact, Start);
end;

procedure TFPObjectList.Insert(Index: Integer; Item: TObject);
begin
  FList.Insert(Index, Item);
end;

function TFPObjectList.First: TObject;
begin
  Result := TObject(FList.First);
end;

function TFPObjectList.Last: TObject;
begin
  Result := TObject(FList.Last);
end;

function TFPObjectList.GetEnumerator: TFPListEnumerator;
begin
  Result := FList.GetEnumerator;
end;

procedure TFPObjectList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

procedure TFPObjectList.Pack;
begin
  FList.Pack;
end;

procedure TFPObjectList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
begin
  FList.ForEachCall(TListCallback(Callback), Argument);
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
begin
  FList.ForEachCall(TListStaticCallback(Callback), Argument);
end;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
end;

function TObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: Integer; Item: TObject);
begin
  Put(Index, Item);
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

function TObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: Integer): Integer;
var
  Each: TFPList;
  Item: Pointer;
begin
  Each := TFPList.Create;
  for Item in Self do
    Each.Add(Item);
  Result := FindInstance(Each, AClass, Exact, Start);
  Each.Free;
end;

procedure TComponentList.TWatcher.Notification(AComponent: TComponent; Operation: TOperation);
begin
  if Operation = opRemove then
    List.Extract(AComponent);
  inherited;
end;

function TComponentList.GetComponent(Index: Integer): TComponent;
begin
  Result := TComponent(Get(Index));
end;

procedure TComponentList.SetComponent(Index: Integer; Item: TComponent);
begin
  Put(Index, Item);
end;

procedure TComponentList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FWatcher = nil then
    FWatcher := TWatcher.Create(nil);
  FWatcher.List := Self;
  if Action = lnAdded then
    TComponent(Item).FreeNotification(FWatcher)
  else
    TComponent(Item).RemoveFreeNotification(FWatcher);
  inherited;
end;

destructor TComponentList.Destroy;
begin
  inherited;
  FWatcher.Free;
end;

function TComponentList.First: TComponent;
begin
  Result := TComponent(inherited First);
end;

function TComponentList.Last: TComponent;
begin
  Result := TComponent(inherited Last);
end;

function TClassList.GetClass(Index: Integer): TClass;
begin
  Result := TClass(Get(Index));
end;

procedure TClassList.SetClass(Index: Integer; Item: TClass);
begin
  Put(Index, Item);
end;

function TClassList.First: TClass;
begin
  Result := TClass(inherited First);
end;

function TClassList.Last: TClass;
begin
  Result := TClass(inherited Last);
end;
