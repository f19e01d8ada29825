{ What all the containers share. }

function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Item: T;
  Count: SizeInt;
begin
  Result := nil;
  Count := 0;
  for Item in Self do
  begin
    if Count = Length(Result) then
      SetLength(Result, 2 * Count + 4);
    Result[Count] := Item;
    Inc(Count);
  end;
  SetLength(Result, Count);
end;

function TEnumerableWithPointers<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := GetEnumerator;
end;

function TEnumerableWithPointers<T>.GetEnumerator: TEnumerator;
begin
  Result := TEnumerator.Create(Self);
end;

function TEnumerableWithPointers<T>.GetPointers: PPointers;
begin
  FPointers.FSource := Self;
  FPointers.FSlot := -1;
  Result := @FPointers;
end;

function TEnumerableWithPointers<T>.TPointers.GetEnumerator: TPointers;
begin
  Result := Self;
end;

function TEnumerableWithPointers<T>.TPointers.MoveNext: Boolean;
begin
  Result := FSource.NextSlot(FSlot);
end;

function TEnumerableWithPointers<T>.TPointers.GetCurrent: PT;
begin
  Result := FSource.AddressOfSlot(FSlot);
end;

function TEnumerableWithPointers<T>.TEnumerator.GetCurrent: T;
begin
  Result := DoGetCurrent;
end;

function TEnumerableWithPointers<T>.TEnumerator.DoGetCurrent: T;
begin
  Result := PT(FSource.AddressOfSlot(FSlot))^;
end;

function TEnumerableWithPointers<T>.TEnumerator.DoMoveNext: Boolean;
begin
  Result := FSource.NextSlot(FSlot);
end;

constructor TEnumerableWithPointers<T>.TEnumerator.Create(Source: TEnumerableWithPointers<T>);
begin
  FSource := Source;
  FSlot := -1;
end;

procedure CheckItemRange(Index, Count, Size: SizeInt);
begin
  if (Index < 0) or (Count < 0) or (Count > Size - Index) then
    raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
end;
