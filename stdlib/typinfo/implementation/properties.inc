{ Reading and writing published properties. }

function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
begin
  case StorageOf(Prop) of
    otSByte: Result := specialize ReadAs<ShortInt>(Instance, Prop);
    otUByte: Result := specialize ReadAs<Byte>(Instance, Prop);
    otSWord: Result := specialize ReadAs<SmallInt>(Instance, Prop);
    otUWord: Result := specialize ReadAs<Word>(Instance, Prop);
    otSLong: Result := specialize ReadAs<LongInt>(Instance, Prop);
    otULong: Result := specialize ReadAs<LongWord>(Instance, Prop);
  else
    Result := specialize ReadAs<Int64>(Instance, Prop);
  end;
end;

function GetOrdProp(Instance: TObject; const Name: string): Int64;
begin
  Result := GetOrdProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64);
begin
  case StorageOf(Prop) of
    otSByte: specialize WriteAs<ShortInt>(Instance, Prop, ShortInt(Value));
    otUByte: specialize WriteAs<Byte>(Instance, Prop, Byte(Value));
    otSWord: specialize WriteAs<SmallInt>(Instance, Prop, SmallInt(Value));
    otUWord: specialize WriteAs<Word>(Instance, Prop, Word(Value));
    otSLong: specialize WriteAs<LongInt>(Instance, Prop, LongInt(Value));
    otULong: specialize WriteAs<LongWord>(Instance, Prop, LongWord(Value));
  else
    specialize WriteAs<Int64>(Instance, Prop, Value);
  end;
end;

procedure SetOrdProp(Instance: TObject; const Name: string; Value: Int64);
begin
  SetOrdProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, Prop);
end;

function GetInt64Prop(Instance: TObject; const Name: string): Int64;
begin
  Result := GetInt64Prop(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; const Value: Int64);
begin
  SetOrdProp(Instance, Prop, Value);
end;

procedure SetInt64Prop(Instance: TObject; const Name: string; const Value: Int64);
begin
  SetInt64Prop(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetEnumProp(Instance: TObject; Prop: PPropInfo): string;
begin
  Result := GetEnumName(Prop^.PropType, GetOrdProp(Instance, Prop));
end;

function GetEnumProp(Instance: TObject; const Name: string): string;
begin
  Result := GetEnumProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: string);
var
  Member: Integer;
begin
  Member := GetEnumValue(Prop^.PropType, Value);
  if Member < 0 then
    raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Value]);
  SetOrdProp(Instance, Prop, Member);
end;

procedure SetEnumProp(Instance: TObject; const Name: string; const Value: string);
begin
  SetEnumProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetFloatProp(Instance: TObject; Prop: PPropInfo): Extended;
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: Result := specialize ReadAs<Single>(Instance, Prop);
    ftDouble: Result := specialize ReadAs<Double>(Instance, Prop);
    ftComp: Result := specialize ReadAs<Comp>(Instance, Prop);
    ftCurr: Result := specialize ReadAs<Currency>(Instance, Prop);
  else
    Result := specialize ReadAs<Extended>(Instance, Prop);
  end;
end;

function GetFloatProp(Instance: TObject; const Name: string): Extended;
begin
  Result := GetFloatProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Extended);
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: specialize WriteAs<Single>(Instance, Prop, Value);
    ftDouble: specialize WriteAs<Double>(Instance, Prop, Value);
    ftComp: specialize WriteAs<Comp>(Instance, Prop, Value);
    ftCurr: specialize WriteAs<Currency>(Instance, Prop, Value);
  else
    specialize WriteAs<Extended>(Instance, Prop, Value);
  end;
end;

procedure SetFloatProp(Instance: TObject; const Name: string; Value: Extended);
begin
  SetFloatProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString;
begin
  case Prop^.PropType^.Kind of
    tkSString: Result := specialize ReadAs<ShortString>(Instance, Prop);
    tkAString: Result := specialize ReadAs<AnsiString>(Instance, Prop);
    tkWString, tkUString: Result := AnsiString(specialize ReadAs<UnicodeString>(Instance, Prop));
  else
    Result := '';
  end;
end;

function GetStrProp(Instance: TObject; const Name: string): AnsiString;
begin
  Result := GetStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
begin
  case Prop^.PropType^.Kind of
    tkSString: WriteShort(Instance, Prop, Value);
    tkAString: specialize WriteAs<AnsiString>(Instance, Prop, Value);
    tkWString, tkUString: specialize WriteAs<UnicodeString>(Instance, Prop, UnicodeString(Value));
  end;
end;

procedure SetStrProp(Instance: TObject; const Name: string; const Value: AnsiString);
begin
  SetStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString;
begin
  Result := GetStrProp(Instance, Prop);
end;

function GetRawByteStrProp(Instance: TObject; const Name: string): RawByteString;
begin
  Result := GetRawByteStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; const Value: RawByteString);
begin
  if Prop^.PropType^.Kind = tkAString then
    specialize WriteAs<RawByteString>(Instance, Prop, Value)
  else
    SetStrProp(Instance, Prop, Value);
end;

procedure SetRawByteStrProp(Instance: TObject; const Name: string; const Value: RawByteString);
begin
  SetRawByteStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    Result := specialize ReadAs<UnicodeString>(Instance, Prop)
  else
    Result := UnicodeString(GetStrProp(Instance, Prop));
end;

function GetUnicodeStrProp(Instance: TObject; const Name: string): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    specialize WriteAs<UnicodeString>(Instance, Prop, Value)
  else
    SetStrProp(Instance, Prop, AnsiString(Value));
end;

procedure SetUnicodeStrProp(Instance: TObject; const Name: string; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString;
begin
  Result := GetUnicodeStrProp(Instance, Prop);
end;

function GetWideStrProp(Instance: TObject; const Name: string): WideString;
begin
  Result := GetWideStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; const Value: WideString);
begin
  SetUnicodeStrProp(Instance, Prop, Value);
end;

procedure SetWideStrProp(Instance: TObject; const Name: string; const Value: WideString);
begin
  SetWideStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetPointerProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  Result := specialize ReadAs<Pointer>(Instance, Prop);
end;

function GetPointerProp(Instance: TObject; const Name: string): Pointer;
begin
  Result := GetPointerProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetPointerProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  specialize WriteAs<Pointer>(Instance, Prop, Value);
end;

procedure SetPointerProp(Instance: TObject; const Name: string; Value: Pointer);
begin
  SetPointerProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  Result := specialize ReadAs<Pointer>(Instance, Prop);
end;

function GetRawInterfaceProp(Instance: TObject; const Name: string): Pointer;
begin
  Result := GetRawInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  specialize WriteAs<Pointer>(Instance, Prop, Value);
end;

procedure SetRawInterfaceProp(Instance: TObject; const Name: string; Value: Pointer);
begin
  SetRawInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo): TObject;
begin
  Result := TObject(specialize ReadAs<Pointer>(Instance, Prop));
end;

function GetObjectProp(Instance: TObject; const Name: string): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject);
begin
  specialize WriteAs<Pointer>(Instance, Prop, Pointer(Value));
end;

procedure SetObjectProp(Instance: TObject; const Name: string; Value: TObject);
begin
  SetObjectProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface;
begin
  Result := specialize ReadAs<IInterface>(Instance, Prop);
end;

function GetInterfaceProp(Instance: TObject; const Name: string): IInterface;
begin
  Result := GetInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: IInterface);
begin
  specialize WriteAs<IInterface>(Instance, Prop, Value);
end;

procedure SetInterfaceProp(Instance: TObject; const Name: string; const Value: IInterface);
begin
  SetInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  Result := specialize ReadAs<TMethod>(Instance, Prop);
end;

function GetMethodProp(Instance: TObject; const Name: string): TMethod;
begin
  Result := GetMethodProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; const Value: TMethod);
begin
  specialize WriteAs<TMethod>(Instance, Prop, Value);
end;

procedure SetMethodProp(Instance: TObject; const Name: string; const Value: TMethod);
begin
  SetMethodProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
begin
  Result := specialize ReadAs<Variant>(Instance, Prop);
end;

function GetVariantProp(Instance: TObject; const Name: string): Variant;
begin
  Result := GetVariantProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  specialize WriteAs<Variant>(Instance, Prop, Value);
end;

procedure SetVariantProp(Instance: TObject; const Name: string; const Value: Variant);
begin
  SetVariantProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  Result := ReadArray(Instance, Prop);
end;

function GetDynArrayProp(Instance: TObject; const Name: string): Pointer;
begin
  Result := GetDynArrayProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
begin
  WriteArray(Instance, Prop, Value);
end;

procedure SetDynArrayProp(Instance: TObject; const Name: string; const Value: Pointer);
begin
  SetDynArrayProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, Prop);
  if (MinClass <> nil) and not (Result is MinClass) then
    Result := nil;
end;

function GetObjectProp(Instance: TObject; const Name: string; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name), MinClass);
end;

function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean): string;
begin
  Result := SetToString(Prop, LongInt(GetOrdProp(Instance, Prop)), Brackets);
end;

function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean): string;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, Name), Brackets);
end;

procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, Prop, StringToSet(Prop, Value));
end;

procedure SetSetProp(Instance: TObject; const Name: string; const Value: string);
begin
  SetSetProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
begin
  if Prop^.PropProcs shr 4 and 3 = ptConst then
    Exit(Prop^.StoredProc <> nil);
  Result := specialize ReadBy<Boolean>(Route(Instance, Prop, Prop^.StoredProc, 4), Prop);
end;

function IsStoredProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, Name));
end;
