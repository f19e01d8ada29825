{ Lists on TFPList: one that tells its descendants of changes, one with a lock, and one of interfaces. }

function TList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

function TList.GetCount: Integer;
begin
  Result := FList.Count;
end;

function TList.GetList: PPointerList;
begin
  Result := FList.List;
end;

procedure TList.Announce(Item: Pointer; Action: TListNotification);
begin
  if Item <> nil then
    Notify(Item, Action);
end;

function TList.Get(Index: Integer): Pointer;
begin
  Result := FList[Index];
end;

procedure TList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList[Index] := Item;
  if Old = Item then
    Exit;
  Announce(Old, lnDeleted);
  Announce(Item, lnAdded);
end;

procedure TList.Notify(Item: Pointer; Action: TListNotification);
const
  Operations: array[TListNotification] of TFPObservedOperation = (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  FObservers.Notify(Self, Operations[Action], Item);
end;

procedure TList.Grow;
begin
  FList.Expand;
end;

procedure TList.FPOAttachObserver(AObserver: TObject);
begin
  FObservers.Attach(AObserver);
end;

procedure TList.FPODetachObserver(AObserver: TObject);
begin
  FObservers.Detach(AObserver);
end;

procedure TList.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  FObservers.Notify(ASender, AOperation, Data);
end;

procedure TList.SetCapacity(NewCapacity: Integer);
begin
  FList.Capacity := NewCapacity;
end;

procedure TList.SetCount(NewCount: Integer);
begin
  while (NewCount >= 0) and (Count > NewCount) do
    Delete(Count - 1);
  FList.Count := NewCount;
end;

constructor TList.Create;
begin
  FList := TFPList.Create;
end;

destructor TList.Destroy;
begin
  if FList <> nil then
    Clear;
  FObservers.Notify(Self, ooFree, nil);
  FList.Free;
  inherited;
end;

class procedure TList.Error(const Msg: string; Data: PtrInt);
begin
  TFPList.Error(Msg, Data);
end;

function TList.Add(Item: Pointer): Integer;
begin
  Result := FList.Add(Item);
  Announce(Item, lnAdded);
end;

procedure TList.AddList(Other: TList);
var
  I: Integer;
begin
  for I := 0 to Other.Count - 1 do
    Add(Other[I]);
end;

procedure TList.Assign(ListA: TList; Operation: TListAssignOp; ListB: TList);
var
  Wanted, Unwanted: TFPList;
  Item: Pointer;
begin
  Wanted := TFPList.Create;
  Unwanted := TFPList.Create;
  try
    if ListB = nil then
      Wanted.Assign(FList, Operation, ListA.FList)
    else
      Wanted.Assign(ListA.FList, Operation, ListB.FList);
    Unwanted.Assign(FList, laDestUnique, Wanted);
    for Item in Wanted do
      if IndexOf(Item) < 0 then
        Announce(Item, lnAdded);
    FList.Assign(Wanted);
    for Item in Unwanted do
      Announce(Item, lnDeleted);
  finally
    Wanted.Free;
    Unwanted.Free;
  end;
end;

procedure TList.Clear;
begin
  SetCount(0);
  FList.Clear;
end;

procedure TList.Delete(Index: Integer);
var
  Item: Pointer;
begin
  Item := FList[Index];
  FList.Delete(Index);
  Announce(Item, lnDeleted);
end;

procedure TList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

function TList.Expand: TList;
begin
  Result := Self;
  FList.Expand;
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := FList.Extract(Item);
  Announce(Result, lnExtracted);
end;

function TList.First: Pointer;
begin
  Result := FList.First;
end;

function TList.Last: Pointer;
begin
  Result := FList.Last;
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := FList.GetEnumerator;
end;

function TList.IndexOf(Item: Pointer): Integer;
begin
  Result := FList.IndexOf(Item);
end;

procedure TList.Insert(Index: Integer; Item: Pointer);
begin
  FList.Insert(Index, Item);
  Announce(Item, lnAdded);
end;

procedure TList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

function TList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList.Pack;
begin
  FList.Pack;
end;

procedure TList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

constructor TThreadList.Create;
begin
  InitCriticalSection(FLock);
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
  inherited;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      FList.Error(SDuplicateItem, PtrInt(Item));
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := IUnknown(inherited GetCurrent);
end;

procedure TInterfaceList.TCountingList.Notify(Item: Pointer; Action: TListNotification);
begin
  if Action = lnAdded then
    IUnknown(Item)._AddRef
  else
    IUnknown(Item)._Release;
end;

function TInterfaceList.Get(Index: Integer): IUnknown;
begin
  Result := IUnknown(FList[Index]);
end;

procedure TInterfaceList.Put(Index: Integer; Item: IUnknown);
begin
  FList[Index] := Pointer(Item);
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TInterfaceList.SetCount(NewCount: Integer);
begin
  FList.Count := NewCount;
end;

function TInterfaceList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TInterfaceList.SetCapacity(NewCapacity: Integer);
begin
  FList.Capacity := NewCapacity;
end;

function TInterfaceList.Expand: TInterfaceList;
begin
  FList.Expand;
  Result := Self;
end;

constructor TInterfaceList.Create;
begin
  InitCriticalSection(FLock);
  FList := TCountingList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  FList.Free;
  inherited;
end;

function TInterfaceList.Add(Item: IUnknown): Integer;
begin
  Result := FList.Add(Pointer(Item));
end;

procedure TInterfaceList.Clear;
begin
  FList.Clear;
end;

procedure TInterfaceList.Delete(Index: Integer);
begin
  FList.Delete(Index);
end;

procedure TInterfaceList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Result := Get(Count - 1);
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(FList.FList);
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Result := FList.IndexOf(Pointer(Item));
end;

procedure TInterfaceList.Insert(Index: Integer; Item: IUnknown);
begin
  FList.Insert(Index, Pointer(Item));
end;

function TInterfaceList.Remove(Item: IUnknown): Integer;
begin
  Result := FList.Remove(Pointer(Item));
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FLock);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FLock);
end;
