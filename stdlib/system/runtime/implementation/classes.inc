{ TObject: the life of an instance, class tests, messages, and published methods and fields. }

type
  TMessageHandler = procedure(Instance: TObject; var Message);

  PNumberMessages = ^TNumberMessages;
  TNumberMessages = record
    Count: SizeInt;
    Entries: array[0..High(Word)] of record
      Number: DWord;
      Handler: TMessageHandler;
    end;
  end;

  PPublishedMethods = ^TPublishedMethods;
  TPublishedMethods = packed record
    Count: LongInt;
    Entries: packed array[0..High(Word)] of packed record
      Name: PShortString;
      Code: CodePointer;
    end;
  end;

  { Only as long as its name needs. }
  PPublishedField = ^TPublishedField;
  TPublishedField = packed record
    Offset: SizeUInt;
    ClassNumber: Word;
    Name: ShortString;
  end;

  PPublishedFields = ^TPublishedFields;
  TPublishedFields = packed record
    Count: Word;
    Classes: Pointer;
    First: TPublishedField;
  end;

function VmtOf(Instance: TObject): PVmt; inline;
begin
  Result := PPVmt(Instance)^;
end;

function IsSameName(const A, B: ShortString): Boolean;
var
  I: SizeInt;
begin
  Result := Length(A) = Length(B);
  for I := 1 to Length(A) do
    Result := Result and (UpCase(A[I]) = UpCase(B[I]));
end;

function Inherits(Vmt, Ancestor: PVmt): Boolean; public name 'pxx_inherits';
begin
  while (Vmt <> nil) and (Vmt <> Ancestor) do
    Vmt := Vmt^.vParent;
  Result := Vmt <> nil;
end;

procedure CheckInherits(Vmt, Ancestor: PVmt); public name 'pxx_check_inherits';
begin
  if not Inherits(Vmt, Ancestor) then
    CastError;
end;

{ Destroys an instance whose constructor has raised. As it was never whole, BeforeDestruction is not called. }
procedure AbandonInstance(Instance: TObject); public name 'pxx_abandon_instance';
type
  TDestructorBody = procedure(Instance: TObject);
begin
  TDestructorBody(VmtOf(Instance)^.vDestroy)(Instance);
  Instance.FreeInstance;
end;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Self.Destroy;
end;

procedure SetInterfaceTables(Instance: PByte; Table: PInterfaceTable); inline;
var
  Entry, Last: PInterfaceEntry;
begin
  Entry := @Table^.Entries[0];
  Last := Entry + Table^.EntryCount;
  repeat
    if Entry^.IType = etStandard then
      PPointer(Instance + Entry^.IOffset)^ := Entry^.VTable;
    Inc(Entry);
  until Entry = Last;
end;

procedure PrepareInstance(Instance: PByte; Vmt: PVmt); inline;
var
  Fields: PPxxLayout;
begin
{$if declared(FillMany)}
  if Vmt^.vInstanceSize >= 16 then
    FillMany(Instance, Vmt^.vInstanceSize, 0)
  else
{$endif}
    FillChar(Instance^, Vmt^.vInstanceSize, 0);
  PPVmt(Instance)^ := Vmt;
  Fields := Vmt^.vInitTable;
  repeat
    if Vmt^.vIntfTable <> nil then
      SetInterfaceTables(Instance, Vmt^.vIntfTable);
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  if (Fields <> nil) and Fields^.RunsOperators then
    InitializeAll(Instance, Fields, 1);
end;

class function TObject.NewInstance: TObject;
begin
  Result := TObject(GetMem(PVmt(Self)^.vInstanceSize));
  if Result <> nil then
    PrepareInstance(PByte(Result), PVmt(Self));
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
begin
  PrepareInstance(Instance, PVmt(Self));
  Result := TObject(Instance);
end;

procedure TObject.CleanupInstance;
begin
  if VmtOf(Self)^.vInitTable <> nil then
    FinalizeAll(PByte(Self), VmtOf(Self)^.vInitTable, 1);
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  FreeMem(Pointer(Self));
end;

function TObject.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  Result := E_UNEXPECTED;
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Self);
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

class function TObject.ClassType: TClass;
begin
  Result := TClass(Pointer(Self));
end;

class function TObject.ClassInfo: Pointer;
begin
  Result := PVmt(Self)^.vTypeInfo;
end;

class function TObject.ClassName: ShortString;
begin
  Result := PVmt(Self)^.vClassName^;
end;

class function TObject.ClassNameIs(const Name: ShortString): Boolean;
begin
  Result := IsSameName(PVmt(Self)^.vClassName^, Name);
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(PVmt(Self)^.vParent);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PVmt(Self)^.vInstanceSize;
end;

class function TObject.InheritsFrom(AClass: TClass): Boolean;
begin
  Result := Inherits(PVmt(Self), PVmt(AClass));
end;

{ In the type's information it follows the kind, the name, two pointers and the count of properties. }
class function TObject.UnitName: AnsiString;
var
  Name: PByte;
begin
  Name := PByte(PVmt(Self)^.vTypeInfo) + SizeOf(TTypeKind);
  Result := PShortString(Name + 1 + Name^ + 2 * SizeOf(Pointer) + SizeOf(SmallInt))^;
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName + '.' + ClassName;
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

class function TObject.StringMessageTable: PStringMessageTable;
begin
  Result := PVmt(Self)^.vMsgStrPtr;
end;

procedure PxxDispatch(Instance: TObject; From: TClass; Number: DWord; var Message);
var
  Vmt: PVmt;
  Table: PNumberMessages;
  I: SizeInt;
begin
  Vmt := PVmt(From);
  repeat
    Table := Vmt^.vDynamicTable;
    if Table <> nil then
      for I := 0 to Table^.Count - 1 do
        if Table^.Entries[I].Number = Number then
        begin
          Table^.Entries[I].Handler(Instance, Message);
          Exit;
        end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  TMessageHandler(PVmt(From)^.vDefaultHandler)(Instance, Message);
end;

procedure PxxDispatch(Instance: TObject; From: TClass; const Name: ShortString; var Message);
var
  Vmt: PVmt;
  I: SizeInt;
begin
  Vmt := PVmt(From);
  repeat
    if Vmt^.vMsgStrPtr <> nil then
      for I := 0 to Vmt^.vMsgStrPtr^.Count - 1 do
        if Vmt^.vMsgStrPtr^.MsgStrTable[I].Name^ = Name then
        begin
          TMessageHandler(Vmt^.vMsgStrPtr^.MsgStrTable[I].Method)(Instance, Message);
          Exit;
        end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  TMessageHandler(PVmt(From)^.vDefaultHandlerStr)(Instance, Message);
end;

procedure TObject.Dispatch(var Message);
begin
  PxxDispatch(Self, ClassType, DWord(Message), Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  PxxDispatch(Self, ClassType, PShortString(@Message)^, Message);
end;

class function TObject.MethodAddress(const Name: ShortString): CodePointer;
var
  Table: PPublishedMethods;
  I: SizeInt;
begin
  Table := PVmt(Self)^.vMethodTable;
  if Table <> nil then
    for I := 0 to Table^.Count - 1 do
      if IsSameName(Table^.Entries[I].Name^, Name) then
        Exit(Table^.Entries[I].Code);
  if ClassParent = nil then
    Exit(nil);
  Result := ClassParent.MethodAddress(Name);
end;

class function TObject.MethodName(Address: CodePointer): ShortString;
var
  Table: PPublishedMethods;
  I: SizeInt;
begin
  Table := PVmt(Self)^.vMethodTable;
  if Table <> nil then
    for I := 0 to Table^.Count - 1 do
      if Table^.Entries[I].Code = Address then
        Exit(Table^.Entries[I].Name^);
  if ClassParent = nil then
    Exit('');
  Result := ClassParent.MethodName(Address);
end;

function TObject.FieldAddress(const Name: ShortString): Pointer;
var
  Vmt: PVmt;
  Field: PPublishedField;
  I: SizeInt;
begin
  Vmt := VmtOf(Self);
  repeat
    if Vmt^.vFieldTable <> nil then
    begin
      Field := @PPublishedFields(Vmt^.vFieldTable)^.First;
      for I := 1 to PPublishedFields(Vmt^.vFieldTable)^.Count do
      begin
        if IsSameName(Field^.Name, Name) then
          Exit(PByte(Self) + Field^.Offset);
        Field := PPublishedField(PByte(@Field^.Name) + 1 + Length(Field^.Name));
      end;
    end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  Result := nil;
end;
