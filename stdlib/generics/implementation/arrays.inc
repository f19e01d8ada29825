{ Sorting and searching in arrays. }

class procedure TArrayHelper<T>.SortRange(var Values: array of T; const Comparer: IComparer<T>; First, Last: SizeInt);
var
  Low, High: SizeInt;
  Pivot, Held: T;
begin
  while First < Last do
  begin
    Low := First;
    High := Last;
    Pivot := Values[(First + Last) shr 1];
    while Low <= High do
    begin
      while (Low < Last) and (Comparer.Compare(Values[Low], Pivot) < 0) do
        Inc(Low);
      while (High > First) and (Comparer.Compare(Values[High], Pivot) > 0) do
        Dec(High);
      if Low > High then
        Break;
      Held := Values[Low];
      Values[Low] := Values[High];
      Values[High] := Held;
      Inc(Low);
      Dec(High);
    end;
    { Recursion takes the smaller side, which bounds its depth. }
    if High - First < Last - Low then
    begin
      SortRange(Values, Comparer, First, High);
      First := Low;
    end
    else
    begin
      SortRange(Values, Comparer, Low, Last);
      Last := High;
    end;
  end;
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T);
begin
  Sort(Values, TComparer<T>.Default);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  SortRange(Values, Comparer, 0, High(Values));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt);
begin
  CheckItemRange(Index, Count, Length(Values));
  SortRange(Values, Comparer, Index, Index + Count - 1);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt): Boolean;
begin
  Result := BinarySearch(Values, Item, Found, TComparer<T>.Default);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Found, Comparer, 0, Length(Values));
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Stop, Middle: SizeInt;
begin
  CheckItemRange(Index, Count, Length(Values));
  Found := Index;
  Stop := Index + Count;
  while Found < Stop do
  begin
    Middle := (Found + Stop) shr 1;
    if Comparer.Compare(Values[Middle], Item) < 0 then
      Found := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Found < Index + Count) and (Comparer.Compare(Values[Found], Item) = 0);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T;
  out Found: TBinarySearchResult): Boolean;
begin
  Result := BinarySearch(Values, Item, Found, TComparer<T>.Default);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T; out Found: TBinarySearchResult;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Found.CandidateIndex, Comparer);
  Found.FoundIndex := -1;
  Found.CompareResult := 0;
  if Result then
    Found.FoundIndex := Found.CandidateIndex;
  if Found.CandidateIndex = Length(Values) then
    Dec(Found.CandidateIndex);
  if Found.CandidateIndex >= 0 then
    Found.CompareResult := Comparer.Compare(Values[Found.CandidateIndex], Item);
end;

class procedure TArray.Sort<T>(var Values: array of T);
begin
  TArrayHelper<T>.Sort(Values);
end;

class procedure TArray.Sort<T>(var Values: array of T; const Comparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(Values, Comparer);
end;

class function TArray.BinarySearch<T>(const Values: array of T; const Item: T; out Found: Integer): Boolean;
begin
  Result := BinarySearch<T>(Values, Item, Found, TComparer<T>.Default);
end;

class function TArray.BinarySearch<T>(const Values: array of T; const Item: T; out Found: Integer;
  const Comparer: IComparer<T>): Boolean;
var
  Index: SizeInt;
begin
  Result := TArrayHelper<T>.BinarySearch(Values, Item, Index, Comparer);
  Found := Index;
end;
