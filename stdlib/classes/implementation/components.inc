{ Named objects in a tree of owners, which hear of each other's end. }

constructor TComponentEnumerator.Create(Component: TComponent);
begin
  inherited Create(Component.Owned);
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := TComponent(inherited GetCurrent);
end;

function TComponent.Itself: TComponent;
begin
  Result := Self;
end;

function TComponent.Owned: TFPList;
begin
  if FComponents = nil then
    FComponents := TFPList.Create;
  Result := FComponents;
end;

function TComponent.GetComponent(Index: Integer): TComponent;
begin
  Result := TComponent(Owned[Index]);
end;

function TComponent.GetComponentCount: Integer;
begin
  Result := Owned.Count;
end;

function TComponent.GetComponentIndex: Integer;
begin
  Result := -1;
  if FOwner <> nil then
    Result := FOwner.Owned.IndexOf(Self);
end;

procedure TComponent.SetComponentIndex(Value: Integer);
begin
  if FOwner <> nil then
    FOwner.Owned.Move(ComponentIndex, Value);
end;

procedure TComponent.Forget(Watcher: TComponent);
begin
  if FWatchers <> nil then
    FWatchers.Remove(Watcher);
end;

procedure TComponent.SetReference(Value: TComponent);
begin
  if (FOwner <> nil) and (FName <> '') and (FOwner.FieldAddress(FName) <> nil) then
    PPointer(FOwner.FieldAddress(FName))^ := Value;
end;

procedure TComponent.ChangeName(const NewName: TComponentName);
begin
  FName := NewName;
end;

procedure TComponent.GetChildren(Proc: TGetChildProc; Root: TComponent);
begin
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

procedure TComponent.Loading;
begin
  Include(FComponentState, csLoading);
end;

procedure TComponent.Notification(AComponent: TComponent; Operation: TOperation);
var
  I: Integer;
begin
  if Operation = opRemove then
    RemoveFreeNotification(AComponent);
  for I := ComponentCount - 1 downto 0 do
    if I < ComponentCount then
      Components[I].Notification(AComponent, Operation);
end;

procedure TComponent.SetName(const NewName: TComponentName);
begin
  if FName = NewName then
    Exit;
  if (NewName <> '') and not IsValidIdent(NewName) then
    raise EComponentError.CreateFmt(SInvalidName, [NewName]);
  if FOwner <> nil then
    FOwner.ValidateRename(Self, FName, NewName);
  SetReference(nil);
  ChangeName(NewName);
  SetReference(Self);
end;

procedure TComponent.SetParentComponent(Value: TComponent);
begin
end;

procedure TComponent.Updating;
begin
  Include(FComponentState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FComponentState, csUpdating);
end;

procedure TComponent.ValidateRename(AComponent: TComponent; const CurName, NewName: string);
begin
  if not SameText(CurName, NewName) and (FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [NewName]);
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

destructor TComponent.Destroy;
var
  Watcher: TComponent;
begin
  Destroying;
  RemoveFixups(Self);
  RemoveFixupReferences(Self, '');
  while (FWatchers <> nil) and (FWatchers.Count > 0) do
  begin
    Watcher := TComponent(FWatchers.Last);
    RemoveFreeNotification(Watcher);
    Watcher.Notification(Self, opRemove);
  end;
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  FWatchers.Free;
  FComponents.Free;
  inherited;
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Doomed: TComponent;
begin
  while ComponentCount > 0 do
  begin
    Doomed := Components[ComponentCount - 1];
    Doomed.FOwner := nil;
    Owned.Delete(ComponentCount - 1);
    Doomed.Free;
  end;
end;

procedure TComponent.Destroying;
var
  Each: TComponent;
begin
  if csDestroying in FComponentState then
    Exit;
  Include(FComponentState, csDestroying);
  for Each in Self do
    Each.Destroying;
end;

function TComponent.FindComponent(const AName: string): TComponent;
begin
  for Result in Self do
    if (AName <> '') and SameText(Result.Name, AName) then
      Exit;
  Result := nil;
end;

procedure TComponent.FreeNotification(AComponent: TComponent);
begin
  if FWatchers = nil then
    FWatchers := TFPList.Create;
  if (FWatchers.IndexOf(AComponent) >= 0) or (AComponent = Self) then
    Exit;
  FWatchers.Add(AComponent);
  AComponent.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(AComponent: TComponent);
begin
  Forget(AComponent);
  AComponent.Forget(Self);
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Self);
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

function TComponent.HasParent: Boolean;
begin
  Result := False;
end;

procedure TComponent.InsertComponent(AComponent: TComponent);
begin
  AComponent.ValidateContainer(Self);
  ValidateRename(AComponent, '', AComponent.FName);
  if AComponent.FOwner <> nil then
    AComponent.FOwner.RemoveComponent(AComponent);
  Owned.Add(AComponent);
  AComponent.FOwner := Self;
  AComponent.SetReference(AComponent);
  if csDesigning in FComponentState then
    AComponent.SetDesigning(True);
  Notification(AComponent, opInsert);
end;

procedure TComponent.RemoveComponent(AComponent: TComponent);
begin
  Notification(AComponent, opRemove);
  AComponent.SetReference(nil);
  AComponent.FOwner := nil;
  Owned.Remove(AComponent);
  AComponent.SetDesigning(False);
end;

procedure TComponent.SetSubComponent(IsSubComponent: Boolean);
begin
  Exclude(FComponentStyle, csSubComponent);
  if IsSubComponent then
    Include(FComponentStyle, csSubComponent);
end;

procedure TComponent.SetState(Flags: TComponentState; IsOn: Boolean);
begin
  if IsOn then
    FComponentState := FComponentState + Flags
  else
    FComponentState := FComponentState - Flags;
end;

procedure TComponent.SetAncestor(Value: Boolean);
var
  Each: TComponent;
begin
  SetState([csAncestor], Value);
  for Each in Self do
    Each.SetAncestor(Value);
end;

procedure TComponent.SetDesigning(Value, SetChildren: Boolean);
var
  Each: TComponent;
begin
  SetState([csDesigning], Value);
  if SetChildren then
    for Each in Self do
      Each.SetDesigning(Value);
end;

procedure TComponent.SetDesignInstance(Value: Boolean);
begin
  SetState([csDesignInstance], Value);
end;

procedure TComponent.SetInline(Value: Boolean);
begin
  SetState([csInline], Value);
end;

procedure TComponent.ValidateContainer(AComponent: TComponent);
begin
  AComponent.ValidateInsert(Self);
end;

procedure TComponent.ValidateInsert(AComponent: TComponent);
begin
end;

function TComponent.ExecuteAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.ExecuteTarget(Self);
end;

function TComponent.UpdateAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.UpdateTarget(Self);
end;

procedure RegisterComponents(const Page: string; ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterComponentsProc) then
    RegisterComponentsProc(Page, ComponentClasses);
end;

procedure RegisterNoIcon(ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterNoIconProc) then
    RegisterNoIconProc(ComponentClasses);
end;
