{ Generic stacks and queues. }

procedure TStack<T>.Push(constref Item: T);
begin
  InsertAt(FLength, Item);
end;

function TStack<T>.Pop: T;
begin
  Result := TakeAt(FLength - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := TakeAt(FLength - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  CheckItemRange(0, 1, FLength);
  Result := FItems[FLength - 1];
end;

function TQueue<T>.Take(Action: TCollectionNotification): T;
begin
  Result := Peek;
  FItems[FHead] := Default(T);
  Inc(FHead);
  if 2 * FHead >= FLength + 32 then
    Compact;
  Notify(Result, Action);
end;

function TQueue<T>.GetCount: SizeInt;
begin
  Result := FLength - FHead;
end;

function TQueue<T>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := @FItems[FHead + Slot];
end;

procedure TQueue<T>.Clear;
begin
  while Count > 0 do
    Dequeue;
end;

procedure TQueue<T>.Enqueue(constref Item: T);
begin
  InsertAt(FLength, Item);
end;

function TQueue<T>.Dequeue: T;
begin
  Result := Take(cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := Take(cnExtracted);
end;

function TQueue<T>.Peek: T;
begin
  CheckItemRange(0, 1, Count);
  Result := FItems[FHead];
end;

procedure TObjectStack<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectStack<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectQueue<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

procedure TStack<T>.Clear;
begin
  while Count > 0 do
    Pop;
end;

constructor TStack<T>.Create(Source: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Push(Item);
end;

constructor TQueue<T>.Create(Source: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Enqueue(Item);
end;

procedure TQueue<T>.Compact;
begin
  Delete(FItems, 0, FHead);
  Dec(FLength, FHead);
  FHead := 0;
end;

procedure TQueue<T>.SetCapacity(Value: SizeInt);
begin
  Compact;
  inherited;
end;

procedure TQueue<T>.TrimExcess;
begin
  Capacity := Count;
end;
