{ Reaching a property's field or methods, as a value of a given type. }

const
  IsIndexed = 1 shl 6;

{ A method, or with nil for its code the address of a field. Shift selects the accessor's bits of PropProcs. }
function Route(Instance: TObject; Prop: PPropInfo; Accessor: CodePointer; Shift: Integer): TMethod;
begin
  Result.Code := nil;
  Result.Data := Instance;
  case Prop^.PropProcs shr Shift and 3 of
    ptField: Result.Data := PByte(Instance) + PtrUInt(Accessor);
    ptStatic: Result.Code := Accessor;
    ptVirtual: Result.Code := PCodePointer(PByte(Instance.ClassType) + PtrUInt(Accessor))^;
  else
    if Shift = 0 then
      raise EPropertyError.CreateFmt('Cannot read property "%s".', [Prop^.Name]);
    raise EPropertyError.CreateFmt('Cannot write to property "%s".', [Prop^.Name]);
  end;
end;

function Reader(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  Result := Route(Instance, Prop, Prop^.GetProc, 0);
end;

function Writer(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  Result := Route(Instance, Prop, Prop^.SetProc, 2);
end;

generic function ReadBy<T>(const Method: TMethod; Prop: PPropInfo): T;
type
  PValue = ^T;
  TPlain = function: T of object;
  TIndexed = function(Index: LongInt): T of object;
begin
  if Method.Code = nil then
    Result := PValue(Method.Data)^
  else if Prop^.PropProcs and IsIndexed = 0 then
    Result := TPlain(Method)()
  else
    Result := TIndexed(Method)(Prop^.Index);
end;

generic function ReadAs<T>(Instance: TObject; Prop: PPropInfo): T;
begin
  Result := specialize ReadBy<T>(Reader(Instance, Prop), Prop);
end;

generic procedure WriteAs<T>(Instance: TObject; Prop: PPropInfo; const Value: T);
type
  PValue = ^T;
  TPlain = procedure(const Value: T) of object;
  TIndexed = procedure(Index: LongInt; const Value: T) of object;
var
  Method: TMethod;
begin
  Method := Writer(Instance, Prop);
  if Method.Code = nil then
    PValue(Method.Data)^ := Value
  else if Prop^.PropProcs and IsIndexed = 0 then
    TPlain(Method)(Value)
  else
    TIndexed(Method)(Prop^.Index, Value);
end;

function StorageOf(Prop: PPropInfo): TOrdType;
begin
  if Prop^.PropType^.Kind in [tkInteger, tkChar, tkWChar, tkEnumeration, tkBool, tkSet, tkInt64, tkQWord] then
    Result := GetTypeData(Prop^.PropType)^.OrdType
  else if SizeOf(Pointer) = SizeOf(QWord) then
    Result := otUQWord
  else
    Result := otULong;
end;

procedure WriteShort(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
begin
  specialize WriteAs<ShortString>(Instance, Prop, Copy(Value, 1, GetTypeData(Prop^.PropType)^.MaxLength));
end;

function ReadArray(Instance: TObject; Prop: PPropInfo): Pointer;
var
  Counted: Pointer;
begin
  Result := specialize ReadAs<Pointer>(Instance, Prop);
  Counted := Result;
  if Reader(Instance, Prop).Code <> nil then
    DynArrayClear(Counted, Prop^.PropType);
end;

procedure WriteArray(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  if Writer(Instance, Prop).Code = nil then
    CopyArray(Writer(Instance, Prop).Data, @Value, Prop^.PropType, 1)
  else
    specialize WriteAs<Pointer>(Instance, Prop, Value);
end;
