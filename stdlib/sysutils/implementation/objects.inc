{ Objects, interfaces, GUIDs, and a lock for readers and writers. }

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FLock);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FLock);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FLock);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  Result := True;
  EnterCriticalSection(FLock);
end;

procedure TSimpleRWSync.EndWrite;
begin
  LeaveCriticalSection(FLock);
end;

procedure TMultiReadExclusiveWriteSynchronizer.AddReads(Count: Integer);
var
  I: Integer;
begin
  EnterCriticalSection(FReadersLock);
  for I := 1 to Count do
    Insert(ThreadID, FReaders, Length(FReaders));
  LeaveCriticalSection(FReadersLock);
end;

function TMultiReadExclusiveWriteSynchronizer.RemoveReads(Limit: Integer): Integer;
var
  I: Integer;
begin
  Result := 0;
  EnterCriticalSection(FReadersLock);
  for I := High(FReaders) downto 0 do
    if (FReaders[I] = ThreadID) and (Result < Limit) then
    begin
      Delete(FReaders, I, 1);
      Inc(Result);
    end;
  LeaveCriticalSection(FReadersLock);
  RTLEventSetEvent(FReaderLeft);
end;

function TMultiReadExclusiveWriteSynchronizer.HasReader(OnlyThisThread: Boolean): Boolean;
var
  Reader: TThreadID;
begin
  Result := False;
  EnterCriticalSection(FReadersLock);
  for Reader in FReaders do
    Result := Result or not OnlyThisThread or (Reader = ThreadID);
  LeaveCriticalSection(FReadersLock);
end;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  InitCriticalSection(FEntry);
  InitCriticalSection(FReadersLock);
  FReaderLeft := RTLEventCreate;
end;

destructor TMultiReadExclusiveWriteSynchronizer.Destroy;
begin
  RTLEventDestroy(FReaderLeft);
  inherited;
end;

procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
var
  IsNested: Boolean;
begin
  IsNested := HasReader(True);
  if not IsNested then
    EnterCriticalSection(FEntry);
  AddReads(1);
  if not IsNested then
    LeaveCriticalSection(FEntry);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
begin
  if RemoveReads(1) = 0 then
    raise EMREWException.Create('EndRead called before BeginRead');
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
var
  Reads: Integer;
  WritesBefore: Cardinal;
begin
  WritesBefore := FWrites;
  Reads := RemoveReads(MaxInt);
  EnterCriticalSection(FEntry);
  while HasReader(False) do
    RTLEventWaitFor(FReaderLeft);
  AddReads(Reads);
  Result := (FWrites = WritesBefore) or (FWriteDepth > 0);
  FWriter := ThreadID;
  Inc(FWriteDepth);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  if (FWriteDepth = 0) or (FWriter <> ThreadID) then
    raise EMREWException.Create('EndWrite called before BeginWrite');
  Dec(FWriteDepth);
  Inc(FWrites);
  LeaveCriticalSection(FEntry);
end;

procedure FreeAndNil(var Instance);
var
  Doomed: TObject;
begin
  Doomed := TObject(Instance);
  TObject(Instance) := nil;
  Doomed.Free;
end;

procedure FreeMemAndNil(var Block);
begin
  FreeMem(Pointer(Block));
  Pointer(Block) := nil;
end;

function Supports(const Instance: IInterface; const IID: TGuid; out Intf): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(IID, Intf) = S_OK);
end;

function Supports(const Instance: TObject; const IID: TGuid; out Intf): Boolean;
var
  Unknown: Pointer;
begin
  Result := (Instance <> nil) and
    ((Instance.GetInterfaceWeak(IUnknown, Unknown) and (IUnknown(Unknown).QueryInterface(IID, Intf) = S_OK)) or
    Instance.GetInterface(IID, Intf));
end;

function Supports(const Instance: TObject; const IID: ShortString; out Intf): Boolean;
begin
  Result := (Instance <> nil) and Instance.GetInterface(IID, Intf);
end;

function Supports(const Instance: IInterface; const IID: TGuid): Boolean;
var
  Found: IInterface;
begin
  Result := Supports(Instance, IID, Found);
end;

function Supports(const Instance: TObject; const IID: TGuid): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, IID);
end;

function Supports(const Instance: TObject; const IID: ShortString): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, IID);
end;

function Supports(const AClass: TClass; const IID: TGuid): Boolean;
begin
  Result := (AClass <> nil) and (AClass.GetInterfaceEntry(IID) <> nil);
end;

function Supports(const AClass: TClass; const IID: ShortString): Boolean;
begin
  Result := (AClass <> nil) and (AClass.GetInterfaceEntryByStr(IID) <> nil);
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := CompareMem(@A, @B, SizeOf(TGuid));
end;

function GUIDToString(const Guid: TGuid): string;
var
  Tail: string;
begin
  Tail := HexStr(BEtoN(Unaligned(PQWord(@Guid.D4)^)), 16);
  Insert('-', Tail, 5);
  Result := '{' + HexStr(Guid.D1, 8) + '-' + HexStr(Guid.D2, 4) + '-' + HexStr(Guid.D3, 4) + '-' + Tail + '}';
end;

function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
begin
  Guid.D1 := StrToDWordDef('$' + Copy(S, 2, 8), 0);
  Guid.D2 := StrToDWordDef('$' + Copy(S, 11, 4), 0);
  Guid.D3 := StrToDWordDef('$' + Copy(S, 16, 4), 0);
  Unaligned(PQWord(@Guid.D4)^) := NtoBE(StrToQWordDef('$' + Copy(S, 21, 4) + Copy(S, 26, 12), 0));
  Result := SameText(GUIDToString(Guid), S);
end;

function StringToGUID(const S: string): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    ConvertError(SInvalidGUID, S);
end;

function CreateGUID(out Guid: TGuid): Integer;
begin
  if not OsRandomBytes(Guid, SizeOf(Guid)) then
    Exit(GetLastOSError);
  Guid.D3 := Guid.D3 and $0FFF or $4000;
  Guid.D4[0] := Guid.D4[0] and $3F or $80;
  Result := 0;
end;
