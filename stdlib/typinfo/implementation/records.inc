{ Finding what follows a name, and following references. }

function AfterName(const Name: ShortString): Pointer; inline;
begin
  Result := PByte(@Name) + 1 + Length(Name);
end;

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := AfterName(Info^.Name);
end;

function DerefTypeInfoPtr(Reference: PPTypeInfo): PTypeInfo;
begin
  if Reference = nil then
    Exit(nil);
  Result := Reference^;
end;

function AlignTypeData(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignTParamFlags(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignPTypeInfo(P: Pointer): Pointer;
begin
  Result := P;
end;

function TArrayTypeData.GetElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElTypeRef);
end;

function TArrayTypeData.GetDims(Index: Byte): PTypeInfo;
begin
  Result := DerefTypeInfoPtr(DimsRef[Index]);
end;

function TManagedField.GetTypeRef: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(TypeRefRef);
end;

function TProcedureParam.GetParamType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParamTypeRef);
end;

function TProcedureSignature.GetResultType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ResultTypeRef);
end;

function TPropInfo.GetPropType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(PropTypeRef);
end;

function TTypeData.GetBaseType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(BaseTypeRef);
end;

function TTypeData.GetCompType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(CompTypeRef);
end;

function TTypeData.GetParentInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParentInfoRef);
end;

function TTypeData.GetFirstType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(RefTypeRef);
end;

function TTypeData.GetExtendedInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ExtendedInfoRef);
end;

function TTypeData.GetElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(elTypeRef);
end;

function TTypeData.GetElType2: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(elType2Ref);
end;

function TTypeData.GetRecInitData: PRecInitData;
begin
  Result := PRecInitData(GetTypeData(RecInitInfo));
end;

function TTypeData.GetIIDStr: ShortString;
begin
  Result := PShortString(AfterName(RawIntfUnit))^;
end;

function TProcedureParam.GetFlags: Byte;
begin
  Result := PByte(@ParamFlags)^;
end;

function TProcedureSignature.GetParam(Index: Integer): PProcedureParam;
var
  Skipped: Integer;
begin
  if (Index < 0) or (Index >= ParamCount) then
    Exit(nil);
  Result := PProcedureParam(PByte(@ParamCount) + 1);
  for Skipped := 1 to Index do
    Result := AfterName(Result^.Name);
end;

function TPropInfo.GetNext: PPropInfo;
begin
  Result := AfterName(Name);
end;

function TPropData.GetProp(Index: Word): PPropInfo;
var
  Skipped: Integer;
begin
  if Index >= PropCount then
    Exit(nil);
  Result := PPropInfo(@PropList);
  for Skipped := 1 to Index do
    Result := Result^.Next;
end;

function TClassData.GetPropertyTable: PPropData;
begin
  Result := AfterName(UnitName);
end;
