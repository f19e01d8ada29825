{ A component as an interface. It is not counted, unless it has a VCLComObject to stand in for it. }

function ComponentBehind(const Intf: IInterface): TComponent;
var
  Reference: IInterfaceComponentReference;
begin
  Result := nil;
  if Supports(Intf, IInterfaceComponentReference, Reference) then
    Result := Reference.GetComponent;
end;

function TComponent.IsImplementorOf(const Intf: IInterface): Boolean;
begin
  Result := ComponentBehind(Intf) = Self;
end;

procedure TComponent.ReferenceInterface(const Intf: IInterface; Operation: TOperation);
var
  Other: TComponent;
begin
  Other := ComponentBehind(Intf);
  if Other = nil then
    Exit;
  if Operation = opInsert then
    Other.FreeNotification(Self)
  else
    Other.RemoveFreeNotification(Self);
end;

function TComponent.GetComObject: IUnknown;
begin
  if (FVCLComObject = nil) and Assigned(CreateVCLComObjectProc) then
    CreateVCLComObjectProc(Self);
  if FVCLComObject = nil then
    raise EComponentError.CreateFmt(SNoComSupport, [ClassName]);
  IVCLComObject(FVCLComObject).QueryInterface(IUnknown, Result);
end;

function TComponent.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  if FVCLComObject <> nil then
    Exit(IVCLComObject(FVCLComObject).QueryInterface(IID, Obj));
  Result := E_NOINTERFACE;
  if GetInterface(IID, Obj) then
    Result := S_OK;
end;

function TComponent._AddRef: LongInt; cdecl;
begin
  Result := -1;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject)._AddRef;
end;

function TComponent._Release: LongInt; cdecl;
begin
  Result := -1;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject)._Release;
end;

function TComponent.GetTypeInfoCount(out Count: Integer): HResult; stdcall;
begin
  Result := E_NOTIMPL;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject).GetTypeInfoCount(Count);
end;

function TComponent.GetTypeInfo(Index, LocaleID: Integer; out Info): HResult; stdcall;
begin
  Result := E_NOTIMPL;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject).GetTypeInfo(Index, LocaleID, Info);
end;

function TComponent.GetIDsOfNames(const IID: TGuid; Names: Pointer; NameCount, LocaleID: Integer;
  DispIDs: Pointer): HResult; stdcall;
begin
  Result := E_NOTIMPL;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject).GetIDsOfNames(IID, Names, NameCount, LocaleID, DispIDs);
end;

function TComponent.Invoke(DispID: Integer; const IID: TGuid; LocaleID: Integer; Flags: Word; var Params;
  VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
begin
  Result := E_NOTIMPL;
  if FVCLComObject <> nil then
    Result := IVCLComObject(FVCLComObject).Invoke(DispID, IID, LocaleID, Flags, Params, VarResult, ExcepInfo, ArgErr);
end;

function TComponent.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  if FVCLComObject <> nil then
    Exit(IVCLComObject(FVCLComObject).SafeCallException(ExceptObject, ExceptAddr));
  Result := inherited;
end;

procedure TComponent.FreeOnRelease;
begin
  if FVCLComObject <> nil then
    IVCLComObject(FVCLComObject).FreeOnRelease;
end;
