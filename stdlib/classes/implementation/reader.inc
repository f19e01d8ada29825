{ TReader: components and their properties. }

function TReader.Error(const Message: string): Boolean;
begin
  Result := False;
  if Assigned(FOnError) then
    FOnError(Self, Message, Result);
end;

procedure TReader.PropertyError;
begin
  FDriver.SkipValue;
  raise EReadError.CreateFmt(SUnknownProperty, [FPropName]);
end;

function TReader.FindMethod(ARoot: TComponent; const AMethodName: string): CodePointer;
var
  IsMissing: Boolean;
begin
  Result := ARoot.MethodAddress(AMethodName);
  IsMissing := Result = nil;
  if Assigned(FOnFindMethod) then
    FOnFindMethod(Self, AMethodName, Result, IsMissing);
  if IsMissing then
    InvalidValue;
end;

procedure TReader.DefineProperty(const Name: string; AReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
begin
  if not Assigned(AReadData) or not SameText(Name, FPropName) then
    Exit;
  AReadData(Self);
  FPropName := '';
end;

procedure TReader.DefineBinaryProperty(const Name: string; AReadData, WriteData: TStreamProc; HasData: Boolean);
var
  Bytes: TMemoryStream;
begin
  if not Assigned(AReadData) or not SameText(Name, FPropName) then
    Exit;
  CheckValue(vaBinary);
  Bytes := TMemoryStream.Create;
  try
    FDriver.ReadBinary(Bytes);
    FCanHandleExceptions := True;
    AReadData(Bytes);
  finally
    Bytes.Free;
  end;
  FPropName := '';
end;

function TReader.ReadNamedInteger(IntegerType: PTypeInfo): Int64;
var
  ToInt: TIdentToInt;
  Value: LongInt = 0;
  Name: string;
begin
  if NextValue <> vaIdent then
    Exit(ReadInt64);
  Name := ReadIdent;
  ToInt := FindIdentToInt(IntegerType);
  if not Assigned(ToInt) or not ToInt(Name, Value) then
    InvalidValue;
  Result := Value;
end;

procedure TReader.ReadMethod(Instance: TPersistent; Prop: PPropInfo);
var
  Method: TMethod = (Code: nil; Data: nil);
  Name: string;
  Handled: Boolean = False;
begin
  if NextValue = vaNil then
    ReadValue
  else
  begin
    Name := ReadIdent;
    if Assigned(FOnSetMethodProperty) then
      FOnSetMethodProperty(Self, Instance, Prop, Name, Handled);
    if Handled then
      Exit;
    Method.Code := FindMethod(Root, Name);
    Method.Data := Root;
    if Method.Code = nil then
      Exit;
  end;
  SetMethodProp(Instance, Prop, Method);
end;

procedure TReader.ReadReference(Instance: TPersistent; Prop: PPropInfo);
var
  Reference: TReference;
begin
  case NextValue of
    vaCollection:
      begin
        ReadValue;
        ReadCollection(GetObjectProp(Instance, Prop) as TCollection);
      end;
    vaNil:
      begin
        ReadValue;
        if Prop^.PropType^.Kind = tkInterface then
          SetInterfaceProp(Instance, Prop, nil)
        else
          SetPointerProp(Instance, Prop, nil);
      end;
  else
    Reference.Root := Root;
    Reference.Instance := Instance;
    Reference.Prop := Prop;
    Reference.Path := ReadIdent;
    Insert(Reference, FReferences, Length(FReferences));
  end;
end;

procedure TReader.ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
var
  Prop: PPropInfo absolute PropInfo;
  Value: Integer;
  Content: string;
begin
  if not IsWriteableProp(Prop) and (NextValue <> vaCollection) then
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SReadOnlyProperty);
  end;
  case Prop^.PropType^.Kind of
    tkInteger, tkInt64, tkQWord: SetOrdProp(Instance, Prop, ReadNamedInteger(Prop^.PropType));
    tkBool: SetOrdProp(Instance, Prop, Ord(ReadBoolean));
    tkChar: SetOrdProp(Instance, Prop, Ord(ReadChar));
    tkWChar, tkUChar: SetOrdProp(Instance, Prop, Ord(ReadWideChar));
    tkEnumeration:
      begin
        Value := GetEnumValue(Prop^.PropType, ReadIdent);
        if Value = -1 then
          InvalidValue;
        SetOrdProp(Instance, Prop, Value);
      end;
    tkFloat: SetFloatProp(Instance, Prop, ReadFloat);
    tkSet: SetOrdProp(Instance, Prop, ReadSet(GetTypeData(Prop^.PropType)^.CompType));
    tkMethod: ReadMethod(Instance, Prop);
    tkSString, tkLString, tkAString:
      begin
        Content := ReadString;
        if Assigned(FOnReadStringProperty) then
          FOnReadStringProperty(Self, Instance, Prop, Content);
        SetStrProp(Instance, Prop, Content);
      end;
    tkUString, tkWString: SetUnicodeStrProp(Instance, Prop, ReadUnicodeString);
    tkVariant: SetVariantProp(Instance, Prop, ReadVariant);
    tkClass, tkInterface, tkInterfaceRaw: ReadReference(Instance, Prop);
  else
    raise EReadError.CreateFmt(SUnknownPropertyType, [Ord(Prop^.PropType^.Kind)]);
  end;
end;

{ The handler may rename the property instead, for it to be looked up again. }
function TReader.SkipsMissing(Instance: TPersistent; IsPath: Boolean): Boolean;
var
  Handled: Boolean = False;
begin
  Result := False;
  if Assigned(FOnPropertyNotFound) then
    FOnPropertyNotFound(Self, Instance, FPropName, IsPath, Handled, Result);
  if Result then
    FDriver.SkipValue
  else if GetPropInfo(Instance, FPropName) = nil then
    PropertyError;
end;

procedure TReader.ReadPath(Instance: TPersistent; const Path: string);
var
  Dot: SizeInt;
  Inner: TObject;
begin
  Dot := Pos('.', Path + '.');
  FPropName := Copy(Path, 1, Dot - 1);
  if GetPropInfo(Instance, FPropName) = nil then
  begin
    if Dot > Length(Path) then
    begin
      { A failure in there leaves the stream at an unknown place. }
      FCanHandleExceptions := False;
      Instance.DefineProperties(Self);
      FCanHandleExceptions := True;
    end;
    if (FPropName = '') or SkipsMissing(Instance, Dot <= Length(Path)) then
      Exit;
  end;
  if Dot > Length(Path) then
  begin
    ReadPropValue(Instance, GetPropInfo(Instance, FPropName));
    Exit;
  end;
  Inner := nil;
  if PropIsType(Instance, FPropName, tkClass) then
    Inner := GetObjectProp(Instance, FPropName);
  if not (Inner is TPersistent) then
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SInvalidPropertyPath);
  end;
  ReadPath(TPersistent(Inner), Copy(Path, Dot + 1, MaxInt));
end;

procedure TReader.ReadProperty(AInstance: TPersistent);
var
  Path, Name, Complaint: string;
begin
  Path := FDriver.BeginProperty;
  FCanHandleExceptions := True;
  try
    ReadPath(AInstance, Path);
  except
    on Failure: Exception do
    begin
      Name := AInstance.ClassName;
      if (AInstance is TComponent) and (TComponent(AInstance).Name <> '') then
        Name := TComponent(AInstance).Name;
      Complaint := Format(SPropertyException, [Name, DotSep, Path, Failure.Message]);
      if not FCanHandleExceptions or not Error(Complaint) then
        raise EReadError.Create(Complaint);
    end;
  end;
end;

procedure TReader.ReadProperties(Instance: TPersistent);
begin
  while not EndOfList do
    ReadProperty(Instance);
  ReadListEnd;
end;

procedure TReader.ReadCollection(Collection: TCollection);
begin
  Collection.BeginUpdate;
  try
    Collection.Clear;
    while not EndOfList do
    begin
      if NextValue <> vaList then
        ReadInteger;
      ReadListBegin;
      ReadProperties(Collection.Add);
    end;
    ReadListEnd;
  finally
    Collection.EndUpdate;
  end;
end;

procedure TReader.ReadData(Instance: TComponent);
var
  OldOwner, OldParent: TComponent;
begin
  ReadProperties(Instance);
  OldOwner := FOwner;
  OldParent := FParent;
  try
    FOwner := Instance.GetChildOwner;
    if FOwner = nil then
      FOwner := Root;
    FParent := Instance.GetChildParent;
    while not EndOfList do
      ReadComponent(nil);
    ReadListEnd;
  finally
    FOwner := OldOwner;
    FParent := OldParent;
  end;
  if Instance = Root then
    FixupReferences;
end;

{ The classes of a form's published fields need no registration. }
function FieldClassNamed(Holder: TComponent; const AClassName: string): TClass;
var
  Each: TClass;
  Table: PVmtFieldTable;
  I: Integer;
begin
  Each := nil;
  if Holder <> nil then
    Each := Holder.ClassType;
  while Each <> nil do
  begin
    Table := PVmt(Each)^.vFieldTable;
    if Table <> nil then
      for I := 0 to Table^.ClassTab^.Count - 1 do
        if Table^.ClassTab^.ClassRef[I]^.ClassNameIs(AClassName) then
          Exit(Table^.ClassTab^.ClassRef[I]^);
    Each := Each.ClassParent;
  end;
  Result := nil;
end;

function TReader.FindComponentClass(const AClassName: string): TComponentClass;
var
  Found: TClass;
begin
  Found := FieldClassNamed(Root, AClassName);
  if Found = nil then
    Found := FieldClassNamed(LookupRoot, AClassName);
  if Found = nil then
    Found := GetClass(AClassName);
  Result := TComponentClass(Found);
  if Assigned(FOnFindComponentClass) then
    FOnFindComponentClass(Self, AClassName, Result);
  if (Result = nil) or not Result.InheritsFrom(TComponent) then
    raise EClassNotFound.CreateFmt(SClassNotFound, [AClassName]);
end;

function TReader.FindInherited(const AClassName, Name: string): TComponent;
begin
  Result := nil;
  if FLookupRoot <> nil then
    Result := FLookupRoot.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, FindComponentClass(AClassName), Result);
  if Result = nil then
    raise EReadError.CreateFmt(SAncestorNotFound, [Name]);
end;

function TReader.NewComponent(const AClassName: string; IsInline: Boolean): TComponent;
var
  Kind: TComponentClass;
begin
  Result := nil;
  Kind := FindComponentClass(AClassName);
  if Assigned(FOnCreateComponent) then
    FOnCreateComponent(Self, Kind, Result);
  if Result <> nil then
    Exit;
  Result := TComponent(Kind.NewInstance);
  Result.SetState([csLoading, csInline], IsInline);
  try
    Result.Create(FOwner);
  except
    Result.Free;
    raise;
  end;
end;

procedure TReader.StartLoading(Component: TComponent);
var
  Each: TComponent;
begin
  Component.Loading;
  for Each in Component do
    if csSubComponent in Each.ComponentStyle then
      StartLoading(Each);
end;

procedure NoteLoaded(Component: TComponent; List: TFPList);
var
  Each: TComponent;
begin
  for Each in Component do
    if csSubComponent in Each.ComponentStyle then
      NoteLoaded(Each, List);
  if (List <> nil) and (List.IndexOf(Component) < 0) then
    List.Add(Component);
end;

function TReader.ReadComponent(Component: TComponent): TComponent;
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Kind: string = '';
  Name: string = '';
  OldLookupRoot: TComponent;
begin
  FDriver.BeginComponent(Flags, Position, Kind, Name);
  Result := Component;
  try
    if (Result = nil) and (ffInherited in Flags) then
      Result := FindInherited(Kind, Name)
    else if Result = nil then
      Result := NewComponent(Kind, ffInline in Flags);
  except
    on Failure: Exception do
    begin
      if not Error(Failure.Message) then
        raise;
      FDriver.SkipComponent(False);
      Exit(nil);
    end;
  end;
  OldLookupRoot := FLookupRoot;
  try
    StartLoading(Result);
    if not (ffInherited in Flags) then
    begin
      Result.SetParentComponent(FParent);
      if Assigned(FOnSetName) then
        FOnSetName(Self, Result, Name);
      Result.Name := Name;
    end;
    if csInline in Result.ComponentState then
      FLookupRoot := Result;
    Result.SetState([csReading], True);
    Result.ReadState(Self);
    Result.SetState([csReading], False);
    if (ffChildPos in Flags) and (FParent <> nil) then
      FParent.SetChildOrder(Result, Position);
    NoteLoaded(Result, FLoaded);
  finally
    FLookupRoot := OldLookupRoot;
  end;
end;

procedure TReader.BeginReferences;
begin
  if LoadingLists <> nil then
    FLoaded := TFPList(LoadingLists.Last)
  else
    FLoaded := TFPList.Create;
end;

procedure TReader.FixupReferences;
var
  Each: TReference;
  Path: string;
  Target: TComponent;
begin
  for Each in FReferences do
  begin
    Path := Each.Path;
    if Assigned(FOnReferenceName) then
      FOnReferenceName(Self, Path);
    Target := FindNestedComponent(Each.Root, Path);
    if (Target = nil) and SameText(Each.RootName, Each.Root.Name) then
      Target := FindNestedComponent(Each.Root, BoolToStr(Each.PathInRoot = '', 'Owner', Each.PathInRoot));
    if not Each.PointAt(Target) then
      AddWaiting(Each);
  end;
  FReferences := nil;
  GlobalFixupReferences;
  if (LoadingLists = nil) and (FLoaded <> nil) and not (csReading in Root.ComponentState) then
    while FLoaded.Count > 0 do
      TComponent(FLoaded.Extract(FLoaded.First)).Loaded;
end;

procedure TReader.EndReferences;
begin
  FReferences := nil;
  if LoadingLists = nil then
    FLoaded.Free;
  FLoaded := nil;
end;

{ Roots that can be found by name need one of their own. }
function UniqueGlobalName(const Name: string; Component: TComponent): string;
var
  Number: Integer = 0;
begin
  Result := Name;
  while (FindGlobalComponent(Result) <> nil) and (FindGlobalComponent(Result) <> Component) do
  begin
    Inc(Number);
    Result := Name + '_' + IntToStr(Number);
  end;
end;

function TReader.ReadRootComponent(ARoot: TComponent): TComponent;
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Kind: string = '';
  Name: string = '';
begin
  FDriver.BeginRootComponent;
  FDriver.BeginComponent(Flags, Position, Kind, Name);
  Result := ARoot;
  if ARoot = nil then
    Result := FindComponentClass(Kind).Create(nil);
  BeginReferences;
  try
    try
      StartLoading(Result);
      Result.SetState([csReading], True);
      if not (csDesigning in Result.ComponentState) then
        Result.Name := UniqueGlobalName(Name, Result);
      Root := Result;
      FLookupRoot := Result;
      FOwner := Result;
      NoteLoaded(Result, FLoaded);
      Result.ReadState(Self);
      Result.SetState([csReading], False);
      FixupReferences;
    except
      RemoveFixupReferences(Result, '');
      if ARoot = nil then
        Result.Free;
      raise;
    end;
  finally
    EndReferences;
  end;
end;

procedure TReader.ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := AOwner;
  FOwner := AOwner;
  FParent := AParent;
  BeginReferences;
  try
    while not EndOfList do
    begin
      FDriver.BeginRootComponent;
      Component := ReadComponent(nil);
      if Assigned(Proc) then
        Proc(Component);
    end;
    ReadListEnd;
    FixupReferences;
  finally
    EndReferences;
  end;
end;
