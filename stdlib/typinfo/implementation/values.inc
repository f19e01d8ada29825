{ Published properties of any kind, as Variants. }

function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean): Variant;
var
  Kind: TTypeKind;
begin
  Kind := Prop^.PropType^.Kind;
  if PreferStrings and (Kind = tkEnumeration) then
    Exit(GetEnumProp(Instance, Prop));
  if PreferStrings and (Kind = tkSet) then
    Exit(GetSetProp(Instance, Prop));
  case Kind of
    tkInteger, tkChar, tkWChar, tkUChar, tkClass, tkEnumeration, tkSet, tkInt64: Result := GetOrdProp(Instance, Prop);
    tkQWord: Result := QWord(GetOrdProp(Instance, Prop));
    tkBool: Result := GetOrdProp(Instance, Prop) <> 0;
    tkFloat: Result := GetFloatProp(Instance, Prop);
    tkMethod: Result := Prop^.PropType^.Name;
    tkSString, tkLString, tkAString: Result := GetStrProp(Instance, Prop);
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop);
    tkVariant: Result := GetVariantProp(Instance, Prop);
  else
    raise EPropertyConvertError.CreateFmt('Invalid Property Type: %s', [Prop^.PropType^.Name]);
  end;
end;

function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, Name), PreferStrings);
end;

function IsText(const Value: Variant): Boolean;
begin
  case PxxVariantData(Value).VType of
    varString, varOleStr, varUString: Result := True;
  else
    Result := False;
  end;
end;

procedure SetCheckedOrdinal(Instance: TObject; Prop: PPropInfo; Value: Int64);
var
  Data: PTypeData;
begin
  Data := GetTypeData(Prop^.PropType);
  if (Data^.OrdType = otULong) and ((Value < LongWord(Data^.MinValue)) or (Value > LongWord(Data^.MaxValue))) or
    (Data^.OrdType <> otULong) and ((Value < Data^.MinValue) or (Value > Data^.MaxValue)) then
    raise ERangeError.Create('Range check error');
  SetOrdProp(Instance, Prop, Value);
end;

procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  case Prop^.PropType^.Kind of
    tkBool: SetOrdProp(Instance, Prop, Ord(Boolean(Value)));
    tkInteger, tkChar, tkWChar, tkUChar: SetCheckedOrdinal(Instance, Prop, Value);
    tkEnumeration:
      if IsText(Value) then
        SetEnumProp(Instance, Prop, Value)
      else
        SetCheckedOrdinal(Instance, Prop, Value);
    tkSet:
      if IsText(Value) then
        SetSetProp(Instance, Prop, Value)
      else
        SetOrdProp(Instance, Prop, Value);
    tkInt64: SetOrdProp(Instance, Prop, Value);
    tkQWord: SetOrdProp(Instance, Prop, Int64(QWord(Value)));
    tkFloat: SetFloatProp(Instance, Prop, Value);
    tkSString, tkLString, tkAString: SetStrProp(Instance, Prop, Value);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, Value);
    tkVariant: SetVariantProp(Instance, Prop, Value);
  else
    raise EPropertyConvertError.CreateFmt('SetPropValue: Invalid Property Type %s', [Prop^.PropType^.Name]);
  end;
end;

procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, Name), Value);
end;
