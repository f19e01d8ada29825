{ Kinds of Variant that a program defines, by making one instance of a class that handles them. }

var
  { From CFirstUserType on. }
  Handlers: array of TCustomVariantType;

function HandlerFor(Kind: TVarType): TCustomVariantType;
begin
  if not FindCustomVariantType(Kind, Result) then
    VarInvalidOp;
end;

function HandlerOf(const V: Variant): TCustomVariantType;
begin
  Result := HandlerFor(VarTypeDeRef(V));
end;

procedure RetainCustom(var V: TVarData);
var
  Shared: TVarData;
begin
  Shared := V;
  V := Default(TVarData);
  HandlerFor(Shared.VType).Copy(V, Shared, False);
end;

{ A global may outlive its handler, which its unit frees at the end. }
procedure ReleaseCustom(var V: TVarData);
var
  Handler: TCustomVariantType;
begin
  if FindCustomVariantType(V.VType, Handler) then
    Handler.Clear(V);
end;

function CastCustom(const V: Variant; Kind: TVarType): Variant;
var
  Made: Variant;
begin
  if VarIsCustom(V) then
    HandlerOf(V).CastTo(TVarData(Made), PxxVariantData(V), Kind)
  else
    HandlerFor(Kind).Cast(TVarData(Made), PxxVariantData(V));
  Result := Made;
end;

function OperateOnCustom(const A, B: Variant; Op: TVarOp): Variant;
var
  Left, Right: Variant;
  Needed: TVarType;
  Handler: TCustomVariantType;
begin
  VarCopyNoInd(Left, A);
  VarCopyNoInd(Right, B);
  if Op in [opNegate, opNot] then
  begin
    HandlerOf(Left).UnaryOp(TVarData(Left), Op);
    Exit(Left);
  end;
  if VarIsCustom(Left) and HandlerOf(Left).RightPromotion(TVarData(Right), Op, Needed) then
  begin
    Handler := HandlerOf(Left);
    VarCast(Right, Right, Needed);
  end
  else
  begin
    Handler := HandlerOf(Right);
    if not Handler.LeftPromotion(TVarData(Left), Op, Needed) then
      VarInvalidOp;
    VarCast(Left, Left, Needed);
  end;
  if Op in [opCmpEq..opCmpGe] then
    Exit(Handler.CompareOp(TVarData(Left), TVarData(Right), Op));
  Handler.BinaryOp(TVarData(Left), TVarData(Right), Op);
  Result := Left;
end;

function UseCustomMember(var V: Variant; const Name: string; const Arguments: array of Variant;
  Use: TPxxMemberUse): Variant;
var
  Listed: TVarDataArray;
  Made: Variant;
  I: Integer;
begin
  Listed := nil;
  for I := 0 to High(Arguments) do
    Insert(TVarData(Arguments[I]), Listed, I);
  if not (HandlerOf(V) is TInvokeableVariantType) then
    Error(reVarDispatch);
  with TInvokeableVariantType(HandlerOf(V)) do
    if Use = muWrite then
    begin
      if not SetProperty(TVarData(V), Name, Listed[0]) then
        RaiseDispError;
    end
    else if not ((Listed = nil) and GetProperty(TVarData(Made), TVarData(V), Name) or
      DoFunction(TVarData(Made), TVarData(V), Name, Listed) or DoProcedure(TVarData(V), Name, Listed)) then
      RaiseDispError;
  Result := Made;
end;

function FindCustomVariantType(Kind: TVarType; out Handler: TCustomVariantType): Boolean;
begin
  Handler := nil;
  if (Kind >= CFirstUserType) and (Kind - CFirstUserType < Length(Handlers)) then
    Handler := Handlers[Kind - CFirstUserType];
  Result := Handler <> nil;
end;

function FindCustomVariantType(const Name: string; out Handler: TCustomVariantType): Boolean;
begin
  for Handler in Handlers do
    if (Handler <> nil) and Handler.ClassNameIs(Name) then
      Exit(True);
  Result := False;
end;

constructor TCustomVariantType.Create;
begin
  Create(CFirstUserType + Length(Handlers));
end;

constructor TCustomVariantType.Create(Wanted: TVarType);
const
  Hooks: TPxxCustomVariants = (Retain: @RetainCustom; Release: @ReleaseCustom; Cast: @CastCustom;
    Operate: @OperateOnCustom; UseMember: @UseCustomMember);
var
  Other: TCustomVariantType;
begin
  if (Wanted < CFirstUserType) or (Wanted > CMaxVarType) or FindCustomVariantType(Wanted, Other) then
    raise EVariantError.CreateFmt('Custom variant type $%x is out of range or already used', [Wanted]);
  if Wanted - CFirstUserType >= Length(Handlers) then
    SetLength(Handlers, Wanted - CFirstUserType + 1);
  Handlers[Wanted - CFirstUserType] := Self;
  FVarType := Wanted;
  PxxUseCustomVariants(Hooks);
end;

destructor TCustomVariantType.Destroy;
begin
  if (FVarType <> 0) and (Handlers <> nil) then
    Handlers[FVarType - CFirstUserType] := nil;
  inherited;
end;


function TCustomVariantType.IsClear(const V: TVarData): Boolean;
begin
  Result := False;
end;

procedure TCustomVariantType.Cast(var Target: TVarData; const Source: TVarData);
begin
  RaiseCastError;
end;

procedure TCustomVariantType.CastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType);
begin
  RaiseCastError;
end;

procedure TCustomVariantType.CastToOle(var Target: TVarData; const Source: TVarData);
begin
  CastTo(Target, Source, varOleStr);
end;

procedure TCustomVariantType.BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.UnaryOp(var Right: TVarData; const Op: TVarOp);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.Compare(const Left, Right: TVarData; var Relationship: TVarCompareResult);
begin
  RaiseInvalidOp;
end;

function TCustomVariantType.CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean;
var
  Relationship: TVarCompareResult;
begin
  Relationship := crEqual;
  Compare(Left, Right, Relationship);
  Result := PxxVariantCompare(Ord(Relationship), Ord(crEqual), Op);
end;

function TCustomVariantType.LeftPromotion(const V: TVarData; const Op: TVarOp; out Needed: TVarType): Boolean;
begin
  Needed := VarType;
  Result := True;
end;

function TCustomVariantType.RightPromotion(const V: TVarData; const Op: TVarOp; out Needed: TVarType): Boolean;
begin
  Needed := VarType;
  Result := True;
end;

procedure TCustomVariantType.SimplisticClear(var V: TVarData);
begin
  VarDataInit(V);
end;

procedure TCustomVariantType.SimplisticCopy(var Target: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Target := PxxVariantData(Variant(Source));
end;

procedure TCustomVariantType.RaiseInvalidOp;
begin
  VarInvalidOp;
end;

procedure TCustomVariantType.RaiseCastError;
begin
  VarCastError;
end;

procedure TCustomVariantType.RaiseDispError;
begin
  Error(reVarDispatch);
end;

procedure TCustomVariantType.VarDataInit(var V: TVarData);
begin
  V := Default(TVarData);
end;

procedure TCustomVariantType.VarDataClear(var V: TVarData);
begin
  VarClear(Variant(V));
end;

procedure TCustomVariantType.VarDataCopy(var Target: TVarData; const Source: TVarData);
begin
  Variant(Target) := Variant(Source);
end;

procedure TCustomVariantType.VarDataCopyNoInd(var Target: TVarData; const Source: TVarData);
begin
  VarCopyNoInd(Variant(Target), Variant(Source));
end;

procedure TCustomVariantType.VarDataCast(var Target: TVarData; const Source: TVarData);
begin
  VarDataCastTo(Target, Source, VarType);
end;

procedure TCustomVariantType.VarDataCastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType);
begin
  VarCast(Variant(Target), Variant(Source), Kind);
end;

procedure TCustomVariantType.VarDataCastTo(var V: TVarData; const Kind: TVarType);
begin
  VarDataCastTo(V, V, Kind);
end;

procedure TCustomVariantType.VarDataCastToOleStr(var V: TVarData);
begin
  VarDataCastTo(V, varOleStr);
end;

procedure TCustomVariantType.VarDataFromStr(var V: TVarData; const Value: string);
begin
  Variant(V) := Value;
end;

procedure TCustomVariantType.VarDataFromOleStr(var V: TVarData; const Value: WideString);
begin
  Variant(V) := Value;
end;

function TCustomVariantType.VarDataToStr(const V: TVarData): string;
begin
  Result := Variant(V);
end;

function TCustomVariantType.VarDataIsByRef(const V: TVarData): Boolean;
begin
  Result := VarIsByRef(Variant(V));
end;

function TCustomVariantType.VarDataIsArray(const V: TVarData): Boolean;
begin
  Result := VarIsArray(Variant(V));
end;

function TCustomVariantType.VarDataIsOrdinal(const V: TVarData): Boolean;
begin
  Result := VarIsOrdinal(Variant(V));
end;

function TCustomVariantType.VarDataIsFloat(const V: TVarData): Boolean;
begin
  Result := VarIsFloat(Variant(V));
end;

function TCustomVariantType.VarDataIsNumeric(const V: TVarData): Boolean;
begin
  Result := VarIsNumeric(Variant(V));
end;

function TCustomVariantType.VarDataIsStr(const V: TVarData): Boolean;
begin
  Result := VarIsStr(Variant(V));
end;

function TInvokeableVariantType.DoFunction(var Target: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.DoProcedure(const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  Result := False;
end;

function TPublishableVariantType.GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Result := IsPublishedProp(GetInstance(V), Name);
  if Result then
    Variant(Target) := GetPropValue(GetInstance(V), Name);
end;

function TPublishableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  Result := IsPublishedProp(GetInstance(V), Name);
  if Result then
    SetPropValue(GetInstance(V), Name, Variant(Value));
end;
