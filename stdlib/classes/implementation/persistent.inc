{ Objects that can be assigned and that publish properties, and the register of their classes. }

procedure TPersistent.AssignTo(Target: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Target.ClassName]);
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

function TInterfacedPersistent._AddRef: LongInt; cdecl;
begin
  Result := -1;
end;

function TInterfacedPersistent._Release: LongInt; cdecl;
begin
  Result := -1;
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
