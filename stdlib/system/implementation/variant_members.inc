{ Kinds of Variant that programs define, and their members, which are found by name at run time. }

procedure PxxUseCustomVariants(const Hooks: TPxxCustomVariants);
begin
  CustomVariants := Hooks;
  PxxReleaseVariantProc := @ReleaseVariantArray;
  PxxRetainVariantProc := @RetainVariantArray;
end;

function UseVariantMember(V: PVariant; const Name: AnsiString; const Arguments: array of Variant;
  Use: TPxxMemberUse): Variant;
const
  CannotDispatch = 222;
begin
  if not PxxIsCustomVariant(V^) then
    HandleError(CannotDispatch);
  while TVarData(V^).VType = varVariant or varByRef do
    V := TVarData(V^).VPointer;
  Result := CustomVariants.UseMember(V^, Name, Arguments, Use);
end;

function PxxCallVariantMember(V: PVariant; const Name: AnsiString; const Arguments: array of Variant): Variant;
begin
  Result := UseVariantMember(V, Name, Arguments, muCall);
end;

function PxxGetVariantMember(V: PVariant; const Name: AnsiString): Variant;
begin
  Result := UseVariantMember(V, Name, [], muRead);
end;

procedure PxxSetVariantMember(V: PVariant; const Name: AnsiString; const Value: Variant);
begin
  UseVariantMember(V, Name, [Value], muWrite);
end;
