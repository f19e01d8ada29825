{ TStringList: strings and objects in an array, which may be kept sorted. }

function CustomOrder(List, Compare: Pointer; A, B: SizeInt): Integer;
begin
  Result := TStringListSortCompare(Compare)(TStringList(List), A, B);
end;

function OwnOrder(List: TStringList; A, B: Integer): Integer;
begin
  Result := List.CompareStrings(List.FItems[A].FString, List.FItems[B].FString);
end;

procedure SwapStrings(List: Pointer; A, B: SizeInt);
begin
  TStringList(List).ExchangeItems(A, B);
end;

procedure TStringList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    Error(SListIndexError, Index);
end;

procedure TStringList.RefuseIfSorted;
begin
  if FSortStyle = sslAuto then
    Error(SSortedListError, 0);
end;

procedure TStringList.Release(var Item: TStringItem);
begin
  Item.FString := '';
  if FOwnsObjects then
    FreeAndNil(Item.FObject);
end;

procedure TStringList.Truncate(NewCount: Integer);
var
  I: Integer;
begin
  for I := NewCount to FCount - 1 do
    Release(FItems[I]);
  if NewCount < FCount then
    FCount := NewCount;
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  SetSortStyle(TStringsSortStyle(Ord(sslAuto) * Ord(Value)));
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if (Value = sslAuto) and (FSortStyle <> sslAuto) then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  FCaseSensitive := Value;
  if FSortStyle <> sslAuto then
    Exit;
  Sorted := False;
  Sorted := True;
end;

procedure TStringList.Changing;
begin
  if (FUpdateCount = 0) and Assigned(FOnChanging) then
    FOnChanging(Self);
end;

procedure TStringList.Changed;
begin
  if FUpdateCount > 0 then
    Exit;
  if Assigned(FOnChange) then
    FOnChange(Self);
  FObservers.Notify(Self, ooChange, nil);
end;

procedure TStringList.ExchangeItems(Index1, Index2: Integer);
begin
  SwapPointers(FItems, 2 * Index1, 2 * Index2);
  SwapPointers(FItems, 2 * Index1 + 1, 2 * Index2 + 1);
end;

function TStringList.Get(Index: Integer): string;
begin
  CheckIndex(Index);
  Result := FItems[Index].FString;
end;

function TStringList.GetCount: Integer;
begin
  Result := FCount;
end;

function TStringList.GetCapacity: Integer;
begin
  Result := FCapacity;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  CheckIndex(Index);
  Result := FItems[Index].FObject;
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  RefuseIfSorted;
  CheckIndex(Index);
  Changing;
  FItems[Index].FString := S;
  Changed;
end;

procedure TStringList.PutObject(Index: Integer; AObject: TObject);
begin
  CheckIndex(Index);
  Changing;
  FItems[Index].FObject := AObject;
  Changed;
end;

procedure TStringList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < 0 then
    Error(SListCapacityError, NewCapacity);
  Truncate(NewCapacity);
  ReallocMem(FItems, NewCapacity * SizeOf(TStringItem));
  FCapacity := NewCapacity;
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then
    Changing
  else
    Changed;
end;

procedure TStringList.InsertItem(Index: Integer; const S: string);
begin
  InsertItem(Index, S, nil);
end;

procedure TStringList.InsertItem(Index: Integer; const S: string; AObject: TObject);
begin
  Changing;
  if FCount = FCapacity then
    SetCapacity(FCapacity + FCapacity div 2 + 4);
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(TStringItem));
  Pointer(FItems[Index].FString) := nil;
  FItems[Index].FString := S;
  FItems[Index].FObject := AObject;
  Inc(FCount);
  Changed;
end;

function TStringList.DoCompareText(const S1, S2: string): PtrInt;
begin
  if FCaseSensitive and UseLocale then
    Exit(AnsiCompareStr(S1, S2));
  if FCaseSensitive then
    Exit(CompareStr(S1, S2));
  Result := inherited;
end;

destructor TStringList.Destroy;
begin
  Truncate(0);
  FreeMem(FItems);
  inherited;
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then
    Exit;
  Changing;
  SetCapacity(0);
  Changed;
end;

procedure TStringList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Changing;
  Release(FItems[Index]);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(TStringItem));
  Changed;
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;
var
  Stop, Middle, Order: Integer;
begin
  if not Sorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Stop := FCount;
  while Index < Stop do
  begin
    Middle := (Index + Stop) shr 1;
    Order := CompareStrings(S, FItems[Middle].FString);
    Result := Result or (Order = 0);
    if Order > 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not Sorted then
    Result := inherited
  else if not Find(S, Result) then
    Result := -1;
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  RefuseIfSorted;
  if Index <> FCount then
    CheckIndex(Index);
  InsertItem(Index, S);
end;

procedure TStringList.Sort;
begin
  CustomSort(@OwnOrder);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);
begin
  if (FCount < 2) or (FSortStyle = sslAuto) then
    Exit;
  Changing;
  SortRange(Self, Pointer(Compare), 0, FCount - 1, @CustomOrder, @SwapStrings);
  Changed;
end;
