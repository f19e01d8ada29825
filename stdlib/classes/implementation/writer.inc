{ TWriter: components and their properties. Base is what an object is compared with, or nil for the defaults. }

const
  NoDefault = Low(LongInt);

procedure TWriter.SetRoot(ARoot: TComponent);
begin
  inherited;
  FLookupRoot := ARoot;
end;

procedure TWriter.DefineProperty(const Name: string; ReadData: TReaderProc; AWriteData: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Name);
  AWriteData(Self);
  FDriver.EndProperty;
end;

procedure TWriter.DefineBinaryProperty(const Name: string; ReadData, AWriteData: TStreamProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Name);
  WriteBinary(AWriteData);
  FDriver.EndProperty;
end;

function IsSameVariant(const A, B: Variant): Boolean;
begin
  Result := (TVarData(A).VType = TVarData(B).VType) and ((TVarData(A).VType <= varNull) or (A = B));
end;

function TWriter.IsChanged(Instance, Base: TPersistent; Prop: PPropInfo): Boolean;
begin
  if (Base = nil) and (Prop^.Default = NoDefault) then
    Exit(True);
  case Prop^.PropType^.Kind of
    tkFloat:
      if Base = nil then
        Result := GetFloatProp(Instance, Prop) <> PSingle(@Prop^.Default)^
      else
        Result := GetFloatProp(Instance, Prop) <> GetFloatProp(Base, Prop);
    tkUString, tkWString:
      if Base = nil then
        Result := GetUnicodeStrProp(Instance, Prop) <> ''
      else
        Result := GetUnicodeStrProp(Instance, Prop) <> GetUnicodeStrProp(Base, Prop);
    tkVariant:
      if Base = nil then
        Result := not IsSameVariant(GetVariantProp(Instance, Prop), Unassigned)
      else
        Result := not IsSameVariant(GetVariantProp(Instance, Prop), GetVariantProp(Base, Prop));
  else
    if Base <> nil then
      Result := GetOrdProp(Instance, Prop) <> GetOrdProp(Base, Prop)
    else if Prop^.PropType^.Kind in [tkInt64, tkQWord] then
      Result := GetOrdProp(Instance, Prop) <> Prop^.Default
    else
      Result := LongInt(GetOrdProp(Instance, Prop)) <> Prop^.Default;
  end;
end;

procedure TWriter.WriteOrdinal(Kind: PTypeInfo; Value: Int64);
var
  ToIdent: TIntToIdent;
  Name: string = '';
begin
  case Kind^.Kind of
    tkBool: WriteBoolean(Value <> 0);
    tkChar: WriteChar(Chr(Value));
    tkWChar, tkUChar: WriteWideChar(WideChar(Value));
    tkEnumeration: WriteIdent(GetEnumName(Kind, Value));
    tkSet: WriteSet(LongInt(Value), GetTypeData(Kind)^.CompType);
    tkInteger:
      begin
        ToIdent := FindIntToIdent(Kind);
        if Assigned(ToIdent) and ToIdent(LongInt(Value), Name) then
          WriteIdent(Name)
        else
          WriteInteger(LongInt(Value));
      end;
  else
    WriteInteger(Value);
  end;
end;

procedure TWriter.WriteStringProperty(Instance, Base: TPersistent; Prop: PPropInfo);
var
  Content: string;
begin
  Content := GetStrProp(Instance, Prop);
  if (Base <> nil) and (Content = GetStrProp(Base, Prop)) or
    (Base = nil) and (Content = '') and (Prop^.Default <> NoDefault) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Prop^.Name);
  if Assigned(FOnWriteStringProperty) then
    FOnWriteStringProperty(Self, Instance, Prop, Content);
  WriteString(Content);
  FDriver.EndProperty;
end;

procedure TWriter.WriteMethodProperty(Instance, Base: TPersistent; Prop: PPropInfo);
var
  Method: TMethod;
  BaseMethod: TMethod = (Code: nil; Data: nil);
  Handled: Boolean = False;
  Name: string = '';
begin
  Method := GetMethodProp(Instance, Prop);
  if Base <> nil then
    BaseMethod := GetMethodProp(Base, Prop);
  if Assigned(FOnWriteMethodProperty) then
    FOnWriteMethodProperty(Self, Instance, Prop, Method, BaseMethod, Handled);
  if (Method.Code <> nil) and (FLookupRoot <> nil) then
    Name := FLookupRoot.MethodName(Method.Code);
  if Handled or (Method.Code = BaseMethod.Code) or ((Method.Code <> nil) and (Name = '')) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Prop^.Name);
  FDriver.WriteMethodName(Name);
  FDriver.EndProperty;
end;

{ Empty if the component, or one on the way to it, has no name. }
function TWriter.PathTo(Component, From: TComponent): string;
begin
  Result := Component.Name;
  if (Component = From) or (Component.Owner = From) or (Result = '') then
    Exit;
  if Component.Owner = nil then
    Exit(Result + '.Owner');
  if Component.Owner.Owner = nil then
    Exit(BoolToStr(Component.Owner.Name = '', '', Component.Owner.Name + '.' + Result));
  if PathTo(Component.Owner, From) = '' then
    Exit('');
  Result := PathTo(Component.Owner, From) + '.' + Result;
end;

procedure TWriter.WriteReference(Prop: PPropInfo; Target, BaseTarget: TComponent);
var
  Path: string = 'nil';
begin
  if Target <> nil then
    Path := PathTo(Target, FLookupRoot);
  if (Target = BaseTarget) or (Path = '') or not IsWriteableProp(Prop) then
    Exit;
  if (Target <> nil) and (BaseTarget <> nil) and SameText(Path, PathTo(BaseTarget, FRootAncestor)) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Prop^.Name);
  WriteIdent(Path);
  FDriver.EndProperty;
end;

procedure TWriter.WriteInside(Prop: PPropInfo; Inner, Base: TPersistent);
var
  OldPath: string;
  OldAncestor: TPersistent;
begin
  OldPath := FPropertyPath;
  OldAncestor := Ancestor;
  try
    FPropertyPath := OldPath + Prop^.Name + '.';
    Ancestor := Base;
    WriteProperties(Inner);
    if not (Inner is TCollection) or
      (Base is TCollection) and CollectionsEqual(TCollection(Inner), TCollection(Base), Root, FRootAncestor) then
      Exit;
    FDriver.BeginProperty(OldPath + Prop^.Name);
    FPropertyPath := '';
    Ancestor := nil;
    WriteCollection(TCollection(Inner));
    FDriver.EndProperty;
  finally
    FPropertyPath := OldPath;
    Ancestor := OldAncestor;
  end;
end;

procedure TWriter.WriteObjectProperty(Instance, Base: TPersistent; Prop: PPropInfo);

  function ValueIn(Holder: TPersistent): TObject;
  begin
    if Holder = nil then
      Result := nil
    else if Prop^.PropType^.Kind = tkInterface then
      Result := ComponentBehind(GetInterfaceProp(Holder, Prop))
    else
      Result := GetObjectProp(Holder, Prop);
    if not (Result is TPersistent) then
      Result := nil;
  end;

var
  Value, BaseValue: TObject;
begin
  Value := ValueIn(Instance);
  BaseValue := ValueIn(Base);
  if (Value is TComponent) and (csSubComponent in TComponent(Value).ComponentStyle) and
    (TComponent(Value).Owner <> FLookupRoot) or (Value <> nil) and not (Value is TComponent) and IsWriteableProp(Prop) then
    WriteInside(Prop, TPersistent(Value), TPersistent(BaseValue))
  else if BaseValue is TComponent then
    WriteReference(Prop, Value as TComponent, TComponent(BaseValue))
  else if Value is TComponent then
    WriteReference(Prop, TComponent(Value), nil);
end;

procedure TWriter.WriteProperty(Instance: TPersistent; PropInfo: Pointer);
const
  Plain = [tkInteger, tkChar, tkEnumeration, tkSet, tkWChar, tkUChar, tkBool, tkInt64, tkQWord, tkFloat, tkUString,
    tkWString, tkVariant];
var
  Prop: PPropInfo absolute PropInfo;
  Base: TPersistent = nil;
  Kind: TTypeKind;
begin
  Kind := Prop^.PropType^.Kind;
  if not IsReadableProp(Prop) or not IsWriteableProp(Prop) and (Kind <> tkClass) then
    Exit;
  if (Ancestor <> nil) and (Ancestor.ClassType = Instance.ClassType) or
    (Ancestor <> nil) and (Instance = Root) and IsPublishedProp(Ancestor, Prop^.Name) then
    Base := Ancestor;
  if Kind in [tkClass, tkInterface] then
    WriteObjectProperty(Instance, Base, Prop)
  else if Kind = tkMethod then
    WriteMethodProperty(Instance, Base, Prop)
  else if Kind in [tkSString, tkLString, tkAString] then
    WriteStringProperty(Instance, Base, Prop)
  else if (Kind in Plain) and IsChanged(Instance, Base, Prop) then
  begin
    FDriver.BeginProperty(FPropertyPath + Prop^.Name);
    case Kind of
      tkFloat: WriteFloat(GetFloatProp(Instance, Prop));
      tkUString: WriteUnicodeString(GetUnicodeStrProp(Instance, Prop));
      tkWString: WriteWideString(GetWideStrProp(Instance, Prop));
      tkVariant: WriteVariant(GetVariantProp(Instance, Prop));
    else
      WriteOrdinal(Prop^.PropType, GetOrdProp(Instance, Prop));
    end;
    FDriver.EndProperty;
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent);
var
  Prop: PPropInfo;
begin
  for Prop in PublishedProperties(Instance) do
    if IsStoredProp(Instance, Prop) then
      WriteProperty(Instance, Prop);
  Instance.DefineProperties(Self);
end;

procedure TWriter.WriteCollection(Value: TCollection);
var
  Item: TCollectionItem;
begin
  FDriver.BeginCollection;
  if Value <> nil then
    for Item in Value do
    begin
      WriteListBegin;
      WriteProperties(Item);
      WriteListEnd;
    end;
  WriteListEnd;
end;

procedure TWriter.AddAncestor(Component: TComponent);
begin
  Insert(Component, FAncestors, Length(FAncestors));
end;

procedure TWriter.WriteChildren(Component: TComponent);
var
  OldRoot, OldRootAncestor: TComponent;
  OldAncestors: array of TComponent;
  OldChildPosition, OldAncestorPosition: Integer;
begin
  OldRoot := FRoot;
  OldRootAncestor := FRootAncestor;
  OldAncestors := FAncestors;
  OldChildPosition := FChildPosition;
  OldAncestorPosition := FAncestorPosition;
  try
    FAncestors := nil;
    FChildPosition := 0;
    FAncestorPosition := 0;
    if csInline in Component.ComponentState then
      FRoot := Component;
    if Ancestor is TComponent then
    begin
      if csInline in TComponent(Ancestor).ComponentState then
        FRootAncestor := TComponent(Ancestor);
      TComponent(Ancestor).GetChildren(@AddAncestor, FRootAncestor);
    end;
    Component.GetChildren(@WriteComponent, FRoot);
  finally
    FRoot := OldRoot;
    FRootAncestor := OldRootAncestor;
    FAncestors := OldAncestors;
    FChildPosition := OldChildPosition;
    FAncestorPosition := OldAncestorPosition;
  end;
end;

procedure TWriter.WriteData(Instance: TComponent);
var
  Flags: TFilerFlags = [];
begin
  if csInline in Instance.ComponentState then
    Flags := [ffInline];
  if (Ancestor <> nil) and ((Flags = []) or (csAncestor in Instance.ComponentState) and (FAncestors <> nil)) then
    Flags := [ffInherited];
  if FAncestorPosition < Length(FAncestors) then
    if FAncestors[FAncestorPosition] = Ancestor then
      Inc(FAncestorPosition)
    else
      Include(Flags, ffChildPos);
  FDriver.BeginComponent(Instance, Flags, FChildPosition);
  Inc(FChildPosition);
  WriteProperties(Instance);
  WriteListEnd;
  if not IgnoreChildren then
    WriteChildren(Instance);
  WriteListEnd;
end;

procedure TWriter.WriteComponent(Component: TComponent);
var
  OldAncestor: TPersistent;
  OldRootAncestor, Base, Each: TComponent;
begin
  OldAncestor := Ancestor;
  OldRootAncestor := FRootAncestor;
  Component.SetState([csWriting], True);
  try
    Base := nil;
    if Component = FLookupRoot then
      Base := Ancestor as TComponent;
    for Each in FAncestors do
      if SameText(Each.Name, Component.Name) then
        Base := Each;
    if Assigned(FOnFindAncestor) then
      FOnFindAncestor(Self, Component, Component.Name, Base, FRootAncestor);
    Ancestor := Base;
    Component.WriteState(Self);
  finally
    Component.SetState([csWriting], False);
    Ancestor := OldAncestor;
    FRootAncestor := OldRootAncestor;
  end;
end;

procedure TWriter.WriteDescendent(ARoot, AAncestor: TComponent);
begin
  Root := ARoot;
  Ancestor := AAncestor;
  FRootAncestor := AAncestor;
  WriteSignature;
  WriteComponent(ARoot);
end;

procedure TWriter.WriteRootComponent(ARoot: TComponent);
begin
  WriteDescendent(ARoot, nil);
end;
