{ TStrings: walking through the strings, and making arrays and other lists of them. }

function TStrings.NewOfSameClass: TStrings;
begin
  Result := TStringsClass(ClassType).Create;
end;

function TStrings.ToStringArray: TStringArray;
begin
  Result := ToStringArray(0, Count - 1);
end;

function TStrings.ToStringArray(First, Last: Integer): TStringArray;
var
  I: Integer;
begin
  Result := nil;
  if First <= Last then
    SetLength(Result, Last - First + 1);
  for I := First to Last do
    Result[I - First] := Get(I);
end;

function TStrings.ToObjectArray: TObjectDynArray;
begin
  Result := ToObjectArray(0, Count - 1);
end;

function TStrings.ToObjectArray(First, Last: Integer): TObjectDynArray;
var
  I: Integer;
begin
  Result := nil;
  if First <= Last then
    SetLength(Result, Last - First + 1);
  for I := First to Last do
    Result[I - First] := GetObject(I);
end;

procedure TStrings.Fill(const Value: string; First, Last: Integer);
var
  I: Integer;
begin
  if Last < 0 then
    Inc(Last, Count);
  for I := First to Last do
    if I < Count then
      Put(I, Value);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethod);
var
  S: string;
begin
  for S in Self do
    Callback(S);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodEx);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodExObj);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I, GetObject(I));
end;

function TStrings.Reduce(Combine: TStringsReduceMethod; const Start: string): string;
var
  S: string;
begin
  Result := Start;
  for S in Self do
    Result := Combine(Result, S);
end;

procedure TStrings.Filter(Keeps: TStringsFilterMethod; Target: TStrings);
var
  S: string;
begin
  for S in Self do
    if Keeps(S) then
      Target.Add(S);
end;

function TStrings.Filter(Keeps: TStringsFilterMethod): TStrings;
begin
  Result := NewOfSameClass;
  try
    Filter(Keeps, Result);
  except
    Result.Free;
    raise;
  end;
end;

procedure TStrings.Map(Change: TStringsMapMethod; Target: TStrings);
var
  S: string;
begin
  for S in Self do
    Target.Add(Change(S));
end;

function TStrings.Map(Change: TStringsMapMethod): TStrings;
begin
  Result := NewOfSameClass;
  try
    Map(Change, Result);
  except
    Result.Free;
    raise;
  end;
end;

procedure TStrings.Reverse(Target: TStrings);
var
  I: Integer;
begin
  for I := Count - 1 downto 0 do
    Target.Add(Get(I));
end;

function TStrings.Reverse: TStrings;
begin
  Result := NewOfSameClass;
  Reverse(Result);
end;

procedure TStrings.Slice(First: Integer; Target: TStrings);
begin
  Target.AddStrings(ToStringArray(First, Count - 1));
end;

function TStrings.Slice(First: Integer): TStrings;
var
  Part: TStringArray;
begin
  Part := ToStringArray(First, Count - 1);
  Result := NewOfSameClass;
  Result.AddStrings(Part);
end;
