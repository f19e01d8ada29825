{ Maps that keep their keys in order, in a balanced tree. }

class function TCustomAVLTreeMap<TKey, TValue, TInfo>.HeightOf(Node: PNode): Integer;
begin
  Result := 0;
  if Node <> nil then
    Result := Node.Height;
end;

class procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Measure(Node: PNode);
begin
  Node.Height := 1 + HeightOf(Node.Children[HeightOf(Node.Children[True]) > HeightOf(Node.Children[False])]);
end;

class function TCustomAVLTreeMap<TKey, TValue, TInfo>.Outermost(Node: PNode; Side: Boolean): PNode;
begin
  Result := Node;
  while (Result <> nil) and (Result.Children[Side] <> nil) do
    Result := Result.Children[Side];
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Attach(Parent: PNode; Side: Boolean; Child: PNode);
begin
  if Parent = nil then
    FRoot := Child
  else
    Parent.Children[Side] := Child;
  if Child <> nil then
    Child.Parent := Parent;
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Replace(Old, New: PNode);
begin
  Attach(Old.Parent, (Old.Parent <> nil) and (Old.Parent.Children[True] = Old), New);
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Rotate(Node: PNode; Side: Boolean);
var
  Child: PNode;
begin
  Child := Node.Children[Side];
  Replace(Node, Child);
  Attach(Node, Side, Child.Children[not Side]);
  Attach(Child, not Side, Node);
  Measure(Node);
  Measure(Child);
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Rebalance(Node: PNode);
var
  Side: Boolean;
  Taller: PNode;
begin
  while Node <> nil do
  begin
    Measure(Node);
    Side := HeightOf(Node.Children[True]) > HeightOf(Node.Children[False]);
    Taller := Node.Children[Side];
    if HeightOf(Taller) > HeightOf(Node.Children[not Side]) + 1 then
    begin
      if HeightOf(Taller.Children[not Side]) > HeightOf(Taller.Children[Side]) then
        Rotate(Taller, not Side);
      Rotate(Node, Side);
    end;
    Node := Node.Parent;
  end;
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.NextSlot(var Slot: SizeInt): Boolean;
var
  Node: PNode absolute Slot;
begin
  if Slot = -1 then
    Node := FindLowest
  else if Node.Children[True] <> nil then
    Node := Outermost(Node.Children[True], False)
  else
  begin
    while (Node.Parent <> nil) and (Node.Parent.Children[True] = Node) do
      Node := Node.Parent;
    Node := Node.Parent;
  end;
  Result := Node <> nil;
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.AddressOfSlot(Slot: SizeInt): Pointer;
begin
  Result := @PNode(Slot).Data;
end;

constructor TCustomAVLTreeMap<TKey, TValue, TInfo>.Create(const Comparer: IComparer<TKey>);
begin
  FComparer := Comparer;
  if Comparer = nil then
    FComparer := TComparer<TKey>.Default;
end;

destructor TCustomAVLTreeMap<TKey, TValue, TInfo>.Destroy;
begin
  Clear;
  inherited;
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.Add(constref Key: TKey; constref Value: TValue): PNode;
var
  Parent, Next: PNode;
  Side: Boolean;
begin
  Parent := nil;
  Side := False;
  Next := FRoot;
  while Next <> nil do
  begin
    Parent := Next;
    Side := FComparer.Compare(Key, Next.Data.Key) >= 0;
    Next := Next.Children[Side];
  end;
  Result := AllocMem(SizeOf(TNode));
  Result.Data.Key := Key;
  Result.Data.Value := Value;
  Attach(Parent, Side, Result);
  Rebalance(Result);
  Inc(FCount);
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Delete(Node: PNode);
var
  Heir, Lowest: PNode;
begin
  Heir := Outermost(Node.Children[True], False);
  if Heir = nil then
  begin
    Lowest := Node.Parent;
    Replace(Node, Node.Children[False]);
  end
  else
  begin
    Lowest := Heir.Parent;
    if Lowest = Node then
      Lowest := Heir;
    Replace(Heir, Heir.Children[True]);
    Replace(Node, Heir);
    Attach(Heir, False, Node.Children[False]);
    Attach(Heir, True, Node.Children[True]);
  end;
  Rebalance(Lowest);
  Dec(FCount);
  Dispose(Node);
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.Remove(constref Key: TKey): Boolean;
begin
  Result := ContainsKey(Key);
  if Result then
    Delete(Find(Key));
end;

procedure TCustomAVLTreeMap<TKey, TValue, TInfo>.Clear;
begin
  while FRoot <> nil do
    Delete(FindLowest);
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.Find(constref Key: TKey): PNode;
var
  Order: Integer;
begin
  Result := FRoot;
  while Result <> nil do
  begin
    Order := FComparer.Compare(Key, Result.Data.Key);
    if Order = 0 then
      Exit;
    Result := Result.Children[Order > 0];
  end;
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := Find(Key) <> nil;
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.FindLowest: PNode;
begin
  Result := Outermost(FRoot, False);
end;

function TCustomAVLTreeMap<TKey, TValue, TInfo>.FindHighest: PNode;
begin
  Result := Outermost(FRoot, True);
end;
