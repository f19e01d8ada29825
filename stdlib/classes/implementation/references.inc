{ References between components, which are read as names and filled in once their targets exist. }

var
  GlobalFinders: array of TFindGlobalComponent;
  WaitingLock: TRTLCriticalSection;
  WaitingReferences: array of TReader.TReference;

threadvar
  { A TFPList of components for each BeginGlobalLoading. }
  LoadingLists: TFPList;

function TReader.TReference.RootName: string;
begin
  Result := Copy(Path, 1, Pos('.', Path + '.') - 1);
end;

function TReader.TReference.PathInRoot: string;
begin
  Result := Copy(Path, Length(RootName) + 2, MaxInt);
end;

function TReader.TReference.IsFrom(ARoot: TComponent; const ARootName: string): Boolean;
begin
  Result := ((ARoot = nil) or (Root = ARoot)) and ((ARootName = '') or SameText(RootName, ARootName));
end;

function TReader.TReference.PointAt(Target: TComponent): Boolean;
var
  Intf: IInterface;
  Raw: Pointer;
begin
  Result := Target <> nil;
  if not Result then
    Exit;
  if Prop^.PropType^.Kind = tkClass then
    SetObjectProp(Instance, Prop, Target)
  else if (Prop^.PropType^.Kind = tkInterface) and Supports(Target, GetTypeData(Prop^.PropType)^.GUID, Intf) then
    SetInterfaceProp(Instance, Prop, Intf)
  else if (Prop^.PropType^.Kind = tkInterfaceRaw) and Supports(Target, GetTypeData(Prop^.PropType)^.IIDStr, Raw) then
    SetRawInterfaceProp(Instance, Prop, Raw)
  else
    raise EReadError.CreateFmt(SComponentDoesntImplement, [Target.Name, Prop^.PropType^.Name]);
end;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
begin
  UnregisterFindGlobalComponentProc(Finder);
  Insert(Finder, GlobalFinders, 0);
end;

procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
var
  I: Integer;
begin
  for I := High(GlobalFinders) downto 0 do
    if GlobalFinders[I] = Finder then
      Delete(GlobalFinders, I, 1);
end;

function FindGlobalComponent(const Name: string): TComponent;
var
  Finder: TFindGlobalComponent;
begin
  Result := nil;
  for Finder in GlobalFinders do
    if Result = nil then
      Result := Finder(Name);
end;

function FindNestedComponent(Root: TComponent; Path: string; CStyle: Boolean): TComponent;
var
  Name: string;
begin
  if CStyle then
    Path := StringReplace(Path, '->', '.', [rfReplaceAll]);
  if Path = '' then
    Exit(nil);
  Result := Root;
  for Name in Path.Split(['.']) do
    if (Result <> nil) and ((Result.FindComponent(Name) <> nil) or not SameText(Name, 'Owner')) then
      Result := Result.FindComponent(Name);
end;

procedure AddWaiting(const Reference: TReader.TReference);
begin
  EnterCriticalSection(WaitingLock);
  Insert(Reference, WaitingReferences, Length(WaitingReferences));
  LeaveCriticalSection(WaitingLock);
end;

procedure GlobalFixupReferences;
var
  Target: TComponent;
  I: Integer;
begin
  EnterCriticalSection(WaitingLock);
  try
    for I := High(WaitingReferences) downto 0 do
    begin
      Target := FindGlobalComponent(WaitingReferences[I].RootName);
      if WaitingReferences[I].PathInRoot <> '' then
        Target := FindNestedComponent(Target, WaitingReferences[I].PathInRoot);
      if WaitingReferences[I].PointAt(Target) then
        Delete(WaitingReferences, I, 1);
    end;
  finally
    LeaveCriticalSection(WaitingLock);
  end;
end;

procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
var
  Each: TReader.TReference;
begin
  for Each in WaitingReferences do
    if Each.IsFrom(Root, '') and (Names.IndexOf(Each.RootName) < 0) then
      Names.Add(Each.RootName);
end;

procedure GetFixupInstanceNames(Root: TComponent; const ReferenceRootName: string; Names: TStrings);
var
  Each: TReader.TReference;
begin
  for Each in WaitingReferences do
    if Each.IsFrom(Root, ReferenceRootName) and (Names.IndexOf(Each.PathInRoot) < 0) then
      Names.Add(Each.PathInRoot);
end;

procedure RedirectFixupReferences(Root: TComponent; const OldRootName, NewRootName: string);
var
  I: Integer;
begin
  EnterCriticalSection(WaitingLock);
  for I := 0 to High(WaitingReferences) do
    if WaitingReferences[I].IsFrom(Root, OldRootName) then
      with WaitingReferences[I] do
        Path := NewRootName + Copy(Path, Length(RootName) + 1, MaxInt);
  LeaveCriticalSection(WaitingLock);
  GlobalFixupReferences;
end;

{ A nil Instance stands for all. }
procedure RemoveWaiting(Instance: TPersistent; Root: TComponent; const RootName: string);
var
  I: Integer;
begin
  if WaitingReferences = nil then
    Exit;
  EnterCriticalSection(WaitingLock);
  for I := High(WaitingReferences) downto 0 do
    if WaitingReferences[I].IsFrom(Root, RootName) and
      ((Instance = nil) or (WaitingReferences[I].Instance = Instance)) then
      Delete(WaitingReferences, I, 1);
  LeaveCriticalSection(WaitingLock);
end;

procedure RemoveFixupReferences(Root: TComponent; const RootName: string);
begin
  RemoveWaiting(nil, Root, RootName);
end;

procedure RemoveFixups(Instance: TPersistent);
begin
  RemoveWaiting(Instance, nil, '');
end;

procedure BeginGlobalLoading;
begin
  if LoadingLists = nil then
    LoadingLists := TFPList.Create;
  LoadingLists.Add(TFPList.Create);
end;

procedure NotifyGlobalLoading;
var
  Each: Pointer;
begin
  for Each in TFPList(LoadingLists.Last) do
    TComponent(Each).Loaded;
end;

procedure EndGlobalLoading;
begin
  TFPList(LoadingLists.Extract(LoadingLists.Last)).Free;
  if LoadingLists.Count = 0 then
    FreeAndNil(LoadingLists);
end;
