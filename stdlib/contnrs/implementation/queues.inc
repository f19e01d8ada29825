{ Stacks and queues. The next item to be popped is the last of List. }

constructor TOrderedList.Create;
begin
  FList := TList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FList.Free;
  inherited;
end;

function TOrderedList.Count: Integer;
begin
  Result := FList.Count;
end;

function TOrderedList.AtLeast(ACount: Integer): Boolean;
begin
  Result := Count >= ACount;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  Result := Item;
  PushItem(Item);
end;

function TOrderedList.Peek: Pointer;
begin
  Result := FList.Last;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := Peek;
  if Count > 0 then
    FList.Delete(Count - 1);
end;

procedure TStack.PushItem(Item: Pointer);
begin
  List.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  List.Insert(0, Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;
