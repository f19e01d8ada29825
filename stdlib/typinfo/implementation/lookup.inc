{ Finding the properties that a class publishes. }

function OwnProperties(Info: PTypeInfo): PPropData;
begin
  Result := PClassData(GetTypeData(Info))^.PropertyTable;
end;

function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds): PPropInfo;
var
  I: Integer;
begin
  while Info <> nil do
  begin
    Result := PPropInfo(@OwnProperties(Info)^.PropList);
    for I := 1 to OwnProperties(Info)^.PropCount do
      if not SameText(Result^.Name, Name) then
        Result := Result^.Next
      else if Result^.PropType^.Kind in Kinds then
        Exit
      else
        Exit(nil);
    Info := GetTypeData(Info)^.ParentInfo;
  end;
  Result := nil;
end;

function GetPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, Name, Kinds);
end;

function GetPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(AClass.ClassInfo), Name, Kinds);
end;

function FindPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(AClass, Name, Kinds);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function FindPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, Name, Kinds);
end;

procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
var
  Prop: PPropInfo;
  I: Integer;
begin
  if GetTypeData(Info)^.ParentInfo <> nil then
    GetPropInfos(GetTypeData(Info)^.ParentInfo, List);
  Prop := PPropInfo(@OwnProperties(Info)^.PropList);
  for I := 1 to OwnProperties(Info)^.PropCount do
  begin
    List^[Prop^.NameIndex] := Prop;
    Prop := Prop^.Next;
  end;
end;

function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean): LongInt;
var
  All: array of PPropInfo;
  Prop: PPropInfo;
  At: Integer;
begin
  All := nil;
  SetLength(All, GetTypeData(Info)^.PropCount);
  GetPropInfos(Info, PPropList(All));
  Result := 0;
  for Prop in All do
    if Prop^.PropType^.Kind in Kinds then
    begin
      At := Result;
      Inc(Result);
      if List = nil then
        Continue;
      while Sorted and (At > 0) and (List^[At - 1]^.Name > Prop^.Name) do
      begin
        List^[At] := List^[At - 1];
        Dec(At);
      end;
      List^[At] := Prop;
    end;
end;

function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
begin
  Result := GetTypeData(Info)^.PropCount;
  List := nil;
  if Result = 0 then
    Exit;
  List := GetMem(Result * SizeOf(PPropInfo));
  GetPropInfos(Info, List);
end;

function GetPropList(Instance: TObject; out List: PPropList): Integer;
begin
  Result := GetPropList(Instance.ClassType, List);
end;

function GetPropList(AClass: TClass; out List: PPropList): Integer;
begin
  Result := GetPropList(PTypeInfo(AClass.ClassInfo), List);
end;

function IsPublishedProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := GetPropInfo(Instance, Name) <> nil;
end;

function PropType(Instance: TObject; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(Instance, Name)^.PropType^.Kind;
end;

function PropIsType(Instance: TObject; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, Name) = Kind;
end;

function GetObjectPropClass(Instance: TObject; const Name: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(Instance, Name, [tkClass])^.PropType)^.ClassType;
end;

function IsReadableProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Instance, Name));
end;

function IsWriteableProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Instance, Name));
end;

function IsPublishedProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := GetPropInfo(AClass, Name) <> nil;
end;

function PropType(AClass: TClass; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(AClass, Name)^.PropType^.Kind;
end;

function PropIsType(AClass: TClass; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(AClass, Name) = Kind;
end;

function GetObjectPropClass(AClass: TClass; const Name: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(AClass, Name, [tkClass])^.PropType)^.ClassType;
end;

function IsReadableProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(AClass, Name));
end;

function IsWriteableProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(AClass, Name));
end;

function IsReadableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs and 3 <> ptConst;
end;

function IsWriteableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs shr 2 and 3 <> ptConst;
end;
