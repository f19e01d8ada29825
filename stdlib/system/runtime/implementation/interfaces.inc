{ Finding the interfaces of an instance, casts to and from interfaces, and counting. }

type
  { What `as` or `is` is given and is asked for. }
  TQuery = (ComOfInstance, ComOfInterface, CorbaOfInstance, CorbaOfInterface);

function IsSameGuid(const A, B: TGuid): Boolean; inline;
begin
{$if declared(Equal16)}
  Result := Equal16(@A, @B) = $FFFF;
{$else}
  Result := CommonBytes(@A, @B, SizeOf(TGuid)) = SizeOf(TGuid);
{$endif}
end;

{ By the GUID, or if that is nil by the text. }
function FindEntry(Vmt: PVmt; IID: PGuid; Text: PShortString): PInterfaceEntry;
var
  I: SizeInt;
begin
  repeat
    if Vmt^.vIntfTable <> nil then
      for I := 0 to SizeInt(Vmt^.vIntfTable^.EntryCount) - 1 do
      begin
        Result := @Vmt^.vIntfTable^.Entries[I];
        if (IID = nil) and (Result^.IIDStr^ = Text^) then
          Exit;
        if (IID <> nil) and (Result^.IID <> nil) and IsSameGuid(Result^.IID^, IID^) then
          Exit;
      end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  Result := nil;
end;

function ReferenceFor(Instance: TObject; Entry: PInterfaceEntry; IsCounted: Boolean): Pointer;
begin
  if Entry = nil then
    Exit(nil);
  if Entry^.IType = etStandard then
  begin
    Result := PByte(Instance) + Entry^.IOffset;
    if IsCounted and (Entry^.IID <> nil) then
      RetainInterface(Result);
  end
  else
  begin
    Result := Entry^.IGetter(Pointer(Instance));
    if not IsCounted and (Entry^.IID <> nil) then
      ReleaseInterface(Result);
  end;
end;

function FindReference(Instance: TObject; const IID: TGuid; IsCounted: Boolean): Pointer;
begin
  if IsSameGuid(IID, IObjectInstance) then
    Exit(Pointer(Instance));
  Result := ReferenceFor(Instance, FindEntry(VmtOf(Instance), @IID, nil), IsCounted);
end;

function TObject.GetInterface(const IID: TGuid; out Obj): Boolean;
begin
  Pointer(Obj) := FindReference(Self, IID, True);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
begin
  Pointer(Obj) := FindReference(Self, IID, False);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterfaceByStr(const IIDStr: ShortString; out Obj): Boolean;
begin
  Pointer(Obj) := ReferenceFor(Self, GetInterfaceEntryByStr(IIDStr), True);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterface(const IIDStr: ShortString; out Obj): Boolean;
begin
  Result := GetInterfaceByStr(IIDStr, Obj);
end;

class function TObject.GetInterfaceEntry(const IID: TGuid): PInterfaceEntry;
begin
  Result := FindEntry(PVmt(Self), @IID, nil);
end;

class function TObject.GetInterfaceEntryByStr(const IIDStr: ShortString): PInterfaceEntry;
begin
  Result := FindEntry(PVmt(Self), nil, @IIDStr);
end;

class function TObject.GetInterfaceTable: PInterfaceTable;
begin
  Result := PVmt(Self)^.vIntfTable;
end;

{ Asks an interface, which may be nil, for another. The answer is counted. }
function Ask(Reference: Pointer; const IID: TGuid): Pointer;
begin
  Result := nil;
  if (Reference <> nil) and (IUnknown(Reference).QueryInterface(IID, Result) <> S_OK) then
    Result := nil;
end;

function InstanceOfInterface(Reference: Pointer): TObject; public name 'pxx_instance_of_interface';
begin
  Result := TObject(Ask(Reference, IObjectInstance));
end;

{ A class's own QueryInterface has the first word. A test must not count a reference where it can be avoided, as
  releasing it would destroy an instance that had none. }
function QueryInstance(Instance: TObject; const IID: TGuid; IsTest: Boolean): Pointer;
const
  UnknownIID: TGuid = (Data1: 0; Data2: 0; Data3: 0; Data4: ($C0, 0, 0, 0, 0, 0, 0, $46));
begin
  Result := nil;
  if IsTest then
    Result := FindReference(Instance, IID, False);
  if Result <> nil then
    Exit;
  Result := Ask(FindReference(Instance, UnknownIID, False), IID);
  if IsTest then
    ReleaseInterface(Result)
  else if Result = nil then
    Result := FindReference(Instance, IID, True);
end;

{ For `is`, yields nil or not. For `as`, yields the interface, counted if it can be. }
function Query(Subject, Identity: Pointer; Request: TQuery; IsTest: Boolean): Pointer; public name 'pxx_query';
begin
  Result := nil;
  if Subject = nil then
    Exit;
  if Request = CorbaOfInterface then
    Subject := Pointer(InstanceOfInterface(Subject));
  case Request of
    ComOfInstance: Result := QueryInstance(TObject(Subject), PGuid(Identity)^, IsTest);
    ComOfInterface:
      begin
        Result := Ask(Subject, PGuid(Identity)^);
        if IsTest then
          ReleaseInterface(Result);
      end;
  else
    if Subject <> nil then
      Result := ReferenceFor(TObject(Subject), FindEntry(VmtOf(TObject(Subject)), nil, Identity), False);
  end;
  if (Result = nil) and not IsTest then
    CastError;
end;

function AnswerQuery(Instance: TObject; const IID: TGuid; out Obj): LongInt;
begin
  if Instance.GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

{ Yields the new count. }
function ChangeCount(var Count: LongInt; Amount: LongInt): LongInt; inline;
begin
  if IsMultiThread then
    Exit(InterlockedExchangeAdd(Count, Amount) + Amount);
  Result := Count + Amount;
  Count := Result;
end;

function TInterfacedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := AnswerQuery(Self, IID, Obj);
end;

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Result := ChangeCount(FRefCount, 1);
end;

function TInterfacedObject._Release: LongInt; cdecl;
begin
  Result := ChangeCount(FRefCount, -1);
  if (Result = 0) and (FDestroyCount = 0) then
  begin
    FDestroyCount := 1;
    Self.Destroy;
  end;
end;

{ The constructor runs with one count, so that references which it makes and drops destroy nothing. }
class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  if Result <> nil then
    TInterfacedObject(Result).FRefCount := 1;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  ChangeCount(FRefCount, -1);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    HandleError(InvalidPointerCode);
end;

destructor TInterfacedObject.Destroy;
begin
  FRefCount := 0;
  inherited Destroy;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  inherited Create;
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(IID, Obj);
end;

function TAggregatedObject._AddRef: LongInt; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := AnswerQuery(Self, IID, Obj);
end;
