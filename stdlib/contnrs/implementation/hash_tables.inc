{ Maps from strings to pointers, strings or objects. They grow by themselves, and keep no order. }

function TFPCustomHashTable.Node(const Key: string): THTCustomNode;
begin
  Result := Find(Key);
  if Result <> nil then
    Exit;
  Result := CreateNode;
  Result.Key := Key;
  Append(Key, Result);
end;

function TFPCustomHashTable.NewNode(const Key: string): THTCustomNode;
begin
  if Find(Key) <> nil then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
  Result := Node(Key);
end;

function TFPCustomHashTable.NodeAt(Index: Integer): THTCustomNode;
begin
  Result := THTCustomNode(FEntries[Index].Data);
end;

procedure TFPCustomHashTable.FreeNode(Doomed: THTCustomNode);
begin
  Doomed.Free;
end;

constructor TFPCustomHashTable.CreateWith(TableSize: LongWord; HashFunction: THashFunction);
begin
end;

destructor TFPCustomHashTable.Destroy;
begin
  Clear;
  inherited;
end;

procedure TFPCustomHashTable.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    FreeNode(NodeAt(I));
  Reset;
end;

procedure TFPCustomHashTable.Delete(const Key: string);
var
  Doomed: THTCustomNode;
begin
  Doomed := Find(Key);
  if Doomed = nil then
    Exit;
  Drop(Search(Key));
  FreeNode(Doomed);
end;

function TFPCustomHashTable.Find(const Key: string): THTCustomNode;
begin
  Result := THTCustomNode(DataOf(Key));
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := Count = 0;
end;

function TFPDataHashTable.GetData(const Key: string): Pointer;
var
  Found: THTCustomNode;
begin
  Found := Find(Key);
  if Found = nil then
    Exit(nil);
  Result := THTDataNode(Found).Data;
end;

procedure TFPDataHashTable.SetData(const Key: string; const Item: Pointer);
begin
  THTDataNode(Node(Key)).Data := Item;
end;

function TFPDataHashTable.CreateNode: THTCustomNode;
begin
  Result := THTDataNode.Create;
end;

procedure TFPDataHashTable.Add(const Key: string; const Item: Pointer);
begin
  THTDataNode(NewNode(Key)).Data := Item;
end;

procedure TFPDataHashTable.Iterate(Method: TDataIteratorMethod);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Method(THTDataNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;

function TFPStringHashTable.GetData(const Key: string): string;
var
  Found: THTCustomNode;
begin
  Found := Find(Key);
  if Found = nil then
    Exit('');
  Result := THTStringNode(Found).Data;
end;

procedure TFPStringHashTable.SetData(const Key: string; const Item: string);
begin
  THTStringNode(Node(Key)).Data := Item;
end;

function TFPStringHashTable.CreateNode: THTCustomNode;
begin
  Result := THTStringNode.Create;
end;

procedure TFPStringHashTable.Add(const Key: string; const Item: string);
begin
  THTStringNode(NewNode(Key)).Data := Item;
end;

procedure TFPStringHashTable.Iterate(Method: TStringIteratorMethod);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Method(THTStringNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;

function TFPObjectHashTable.GetData(const Key: string): TObject;
var
  Found: THTCustomNode;
begin
  Found := Find(Key);
  if Found = nil then
    Exit(nil);
  Result := THTObjectNode(Found).Data;
end;

procedure TFPObjectHashTable.SetData(const Key: string; const Item: TObject);
begin
  THTObjectNode(Node(Key)).Data := Item;
end;

function TFPObjectHashTable.CreateNode: THTCustomNode;
begin
  Result := THTObjectNode.Create;
end;

procedure TFPObjectHashTable.FreeNode(Doomed: THTCustomNode);
begin
  if FOwnsObjects then
    THTObjectNode(Doomed).Data.Free;
  inherited;
end;

constructor TFPObjectHashTable.Create(FreeObjects: Boolean);
begin
  FOwnsObjects := FreeObjects;
end;

constructor TFPObjectHashTable.CreateWith(TableSize: LongWord; HashFunction: THashFunction; FreeObjects: Boolean);
begin
  Create(FreeObjects);
end;

procedure TFPObjectHashTable.Add(const Key: string; const Item: TObject);
begin
  THTObjectNode(NewNode(Key)).Data := Item;
end;

procedure TFPObjectHashTable.Iterate(Method: TObjectIteratorMethod);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Method(THTObjectNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;
begin
  Result := HashOf(S) mod TableSize;
end;

procedure TFPCustomHashTable.ChangeTableSize(Wanted: Integer);
begin
  if Wanted > Count then
    SetCapacity(Wanted);
end;

procedure TFPDataHashTable.Iterate(Callback: TDataIteratorCallback);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Callback(THTDataNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;

procedure TFPStringHashTable.Iterate(Callback: TStringIteratorCallback);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Callback(THTStringNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;

procedure TFPObjectHashTable.Iterate(Callback: TObjectIteratorCallback);
var
  I: Integer;
  GoOn: Boolean;
begin
  GoOn := True;
  for I := 0 to Count - 1 do
    if GoOn then
      Callback(THTObjectNode(NodeAt(I)).Data, NodeAt(I).Key, GoOn);
end;
