{ Objects that can be assigned and that publish properties, and the register of their classes. }

type
  TPropInfoArray = array of PPropInfo;

function PublishedProperties(Instance: TPersistent): TPropInfoArray;
begin
  Result := nil;
  SetLength(Result, GetTypeData(Instance.ClassInfo)^.PropCount);
  GetPropInfos(Instance.ClassInfo, PPropList(Result));
end;

procedure TPersistent.AssignTo(Target: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Target.ClassName]);
end;

procedure TPersistent.DefineProperties(Filer: TFiler);
begin
end;

destructor TPersistent.Destroy;
begin
  FObservers.Notify(Self, ooFree, nil);
  inherited;
end;

procedure TPersistent.FPOAttachObserver(AObserver: TObject);
begin
  FObservers.Attach(AObserver);
end;

procedure TPersistent.FPODetachObserver(AObserver: TObject);
begin
  FObservers.Detach(AObserver);
end;

procedure TPersistent.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  FObservers.Notify(ASender, AOperation, Data);
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

function TPersistent.GetNamePath: string;
begin
  Result := ClassName;
  if (GetOwner <> nil) and (GetOwner.GetNamePath <> '') then
    Result := GetOwner.GetNamePath + '.' + Result;
end;

constructor TRecall.Create(AStorage, AReference: TPersistent);
begin
  FStorage := AStorage;
  FReference := AReference;
  Store;
end;

destructor TRecall.Destroy;
begin
  if FReference <> nil then
    FReference.Assign(FStorage);
  Forget;
  inherited;
end;

procedure TRecall.Store;
begin
  if FStorage <> nil then
    FStorage.Assign(FReference);
end;

procedure TRecall.Forget;
begin
  FReference := nil;
  FreeAndNil(FStorage);
end;

procedure TInterfacedPersistent.AfterConstruction;
begin
  if GetOwner <> nil then
    GetOwner.GetInterfaceWeak(IUnknown, FOwnerInterface);
end;

function TInterfacedPersistent._AddRef: LongInt; cdecl;
begin
  Result := -1;
  if FOwnerInterface <> nil then
    Result := IUnknown(FOwnerInterface)._AddRef;
end;

function TInterfacedPersistent._Release: LongInt; cdecl;
begin
  Result := -1;
  if FOwnerInterface <> nil then
    Result := IUnknown(FOwnerInterface)._Release;
end;

function TInterfacedPersistent.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  Result := HResult(E_NOINTERFACE);
  if GetInterface(IID, Obj) then
    Result := S_OK;
end;

var
  RegisteredClasses: TStringList;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
begin
  if RegisteredClasses = nil then
    RegisteredClasses := TStringList.Create;
  if GetClass(Alias) = nil then
    RegisteredClasses.AddObject(Alias, TObject(AClass));
end;

procedure RegisterClass(AClass: TPersistentClass);
begin
  while AClass <> TPersistent do
  begin
    RegisterClassAlias(AClass, AClass.ClassName);
    AClass := TPersistentClass(AClass.ClassParent);
  end;
end;

procedure RegisterClasses(const AClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in AClasses do
    RegisterClass(Each);
end;

procedure UnRegisterClass(AClass: TPersistentClass);
begin
  while (RegisteredClasses <> nil) and (RegisteredClasses.IndexOfObject(TObject(AClass)) >= 0) do
    RegisteredClasses.Delete(RegisteredClasses.IndexOfObject(TObject(AClass)));
end;

procedure UnRegisterClasses(const AClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in AClasses do
    UnRegisterClass(Each);
end;

function GetClass(const Name: string): TPersistentClass;
begin
  if (RegisteredClasses = nil) or (RegisteredClasses.IndexOf(Name) < 0) then
    Exit(nil);
  Result := TPersistentClass(RegisteredClasses.Objects[RegisteredClasses.IndexOf(Name)]);
end;

function FindClass(const Name: string): TPersistentClass;
begin
  Result := GetClass(Name);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [Name]);
end;
