{ TDataModule: a root for components that show nothing. }

const
  DefaultDesignPPI = 96;

type
  TInitHandler = record
    Kind: TComponentClass;
    Handler: TInitComponentHandler;
  end;

var
  InitHandlers: array of TInitHandler;

procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
var
  Entry: TInitHandler;
  At: Integer = 0;
begin
  Entry.Kind := ComponentClass;
  Entry.Handler := Handler;
  { The most derived class is asked first. }
  while (At < Length(InitHandlers)) and not ComponentClass.InheritsFrom(InitHandlers[At].Kind) do
    Inc(At);
  Insert(Entry, InitHandlers, At);
end;

function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
var
  Entry: TInitHandler;
begin
  for Entry in InitHandlers do
    if (Instance is Entry.Kind) and Entry.Handler(Instance, RootAncestor) then
      Exit(True);
  Result := False;
end;

procedure TDataModule.ReadDefined(Reader: TReader);
begin
  FDefined^ := Reader.ReadInteger;
end;

procedure TDataModule.WriteDefined(Writer: TWriter);
begin
  Writer.WriteInteger(FDefined^);
end;

procedure TDataModule.DefineProperties(Filer: TFiler);
var
  Base: TDataModule = nil;

  procedure Define(const Name: string; var Value: Integer; HasData: Boolean);
  begin
    FDefined := @Value;
    Filer.DefineProperty(Name, @ReadDefined, @WriteDefined, HasData);
  end;

var
  HasMoved: Boolean;
begin
  inherited;
  if Filer.Ancestor is TDataModule then
    Base := TDataModule(Filer.Ancestor);
  HasMoved := (Base = nil) or not PointsEqual(FDesignOffset, Base.FDesignOffset) or
    not PointsEqual(FDesignSize, Base.FDesignSize);
  Define('Height', FDesignSize.Y, HasMoved);
  Define('HorizontalOffset', FDesignOffset.X, HasMoved);
  Define('VerticalOffset', FDesignOffset.Y, HasMoved);
  Define('Width', FDesignSize.X, HasMoved);
  Define('PPI', FDesignPPI, FDesignPPI <> DefaultDesignPPI);
end;

procedure TDataModule.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Each: TComponent;
begin
  if Root = Self then
    for Each in Self do
      if not Each.HasParent then
        Proc(Each);
end;

function TDataModule.HandleCreateException: Boolean;
begin
  Result := Fire(ApplicationHandleException, Self);
end;

procedure TDataModule.DoCreate;
begin
  try
    Fire(FOnCreate, Self);
  except
    if not HandleCreateException then
      raise;
  end;
end;

procedure TDataModule.DoDestroy;
begin
  try
    Fire(FOnDestroy, Self);
  except
    if not Fire(ApplicationHandleException, Self) then
      raise;
  end;
end;

constructor TDataModule.Create(AOwner: TComponent);
begin
  CreateNew(AOwner);
  if (ClassType = TDataModule) or (csDesigning in ComponentState) then
    Exit;
  if not InitInheritedComponent(Self, TDataModule) then
    raise EResNotFound.CreateFmt(SErrNoStreaming, [ClassName]);
  if FOldCreateOrder then
    DoCreate;
end;

constructor TDataModule.CreateNew(AOwner: TComponent);
begin
  CreateNew(AOwner, 0);
end;

constructor TDataModule.CreateNew(AOwner: TComponent; CreateMode: Integer);
begin
  inherited Create(AOwner);
  FDesignPPI := DefaultDesignPPI;
  if Assigned(AddDataModule) and (CreateMode >= 0) then
    AddDataModule(Self);
end;

destructor TDataModule.Destroy;
begin
  if FOldCreateOrder then
    DoDestroy;
  if Assigned(RemoveDataModule) then
    RemoveDataModule(Self);
  inherited;
end;

procedure TDataModule.AfterConstruction;
begin
  if not FOldCreateOrder then
    DoCreate;
end;

procedure TDataModule.BeforeDestruction;
begin
  Destroying;
  if not FOldCreateOrder then
    DoDestroy;
end;
