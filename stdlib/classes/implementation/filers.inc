{ Where streams and components meet the filers. }

const
  { Starts the header of a 16-bit Windows resource of raw data. }
  ResourceType = #$FF#$0A#$00;
  ResourceFlags = $1030;

procedure TFiler.SetRoot(ARoot: TComponent);
begin
  FRoot := ARoot;
end;

procedure TAbstractObjectReader.FlushBuffer;
begin
end;

procedure TAbstractObjectWriter.FlushBuffer;
begin
end;

function TStream.ReadComponent(Instance: TComponent): TComponent;
begin
  with TReader.Create(Self, 4096) do
    try
      Result := ReadRootComponent(Instance);
    finally
      Free;
    end;
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  WriteDescendent(Instance, nil);
end;

procedure TStream.WriteComponentRes(const ResName: string; Instance: TComponent);
begin
  WriteDescendentRes(ResName, Instance, nil);
end;

procedure TStream.WriteDescendent(Instance, Ancestor: TComponent);
var
  Writer: TWriter;
begin
  Writer := TWriter.Create(Self, 4096);
  try
    Writer.WriteDescendent(Instance, Ancestor);
  finally
    Writer.Free;
  end;
end;

procedure TStream.WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
var
  Start: Integer = 0;
begin
  WriteResourceHeader(ResName, Start);
  WriteDescendent(Instance, Ancestor);
  FixupResourceHeader(Start);
end;

procedure TStream.ReadResHeader;
var
  Expected: Char;
begin
  for Expected in ResourceType do
    if ReadByte <> Ord(Expected) then
      raise EInvalidImage.Create(SInvalidImage);
  repeat
  until ReadByte = 0;
  if ReadWord <> ResourceFlags then
    raise EInvalidImage.Create(SInvalidImage);
  ReadDWord;
end;

procedure TStream.WriteResourceHeader(const ResName: string; var FixupInfo: Integer);
var
  Start: string;
begin
  Start := ResourceType + ResName + #0;
  WriteBuffer(Start[1], Length(Start));
  WriteWord(ResourceFlags);
  WriteDWord(0);
  FixupInfo := Position;
end;

procedure TStream.FixupResourceHeader(FixupInfo: Integer);
var
  Stop: Int64;
begin
  Stop := Position;
  Position := FixupInfo - SizeOf(DWord);
  WriteDWord(Stop - FixupInfo);
  Position := Stop;
end;

function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
begin
  with TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite) do
    try
      Result := ReadComponentRes(Instance);
    finally
      Free;
    end;
end;

procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    Stream.WriteComponentRes(Instance.ClassName, Instance);
  finally
    Stream.Free;
  end;
end;

function WrittenForm(Collection: TCollection; Owner: TComponent): RawByteString;
var
  Stream: TRawByteStringStream;
  Writer: TWriter;
begin
  Stream := TRawByteStringStream.Create;
  Writer := TWriter.Create(Stream, 4096);
  try
    Writer.Root := Owner;
    Writer.WriteCollection(Collection);
    Writer.FlushBuffer;
    Result := Stream.DataString;
  finally
    Writer.Free;
    Stream.Free;
  end;
end;

function CollectionsEqual(C1, C2: TCollection): Boolean;
begin
  Result := CollectionsEqual(C1, C2, nil, nil);
end;

function CollectionsEqual(C1, C2: TCollection; Owner1, Owner2: TComponent): Boolean;
begin
  Result := (C1.ClassType = C2.ClassType) and (WrittenForm(C1, Owner1) = WrittenForm(C2, Owner2));
end;

procedure TComponent.ReadLeft(Reader: TReader);
begin
  LongRec(FDesignInfo).Lo := Word(Reader.ReadInteger);
end;

procedure TComponent.ReadTop(Reader: TReader);
begin
  LongRec(FDesignInfo).Hi := Word(Reader.ReadInteger);
end;

procedure TComponent.WriteLeft(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Lo);
end;

procedure TComponent.WriteTop(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Hi);
end;

procedure TComponent.DefineProperties(Filer: TFiler);
var
  Changes: LongInt;
begin
  Changes := FDesignInfo;
  if Filer.Ancestor is TComponent then
    Changes := Changes xor TComponent(Filer.Ancestor).FDesignInfo;
  Filer.DefineProperty('Left', @ReadLeft, @WriteLeft, Lo(Changes) <> 0);
  Filer.DefineProperty('Top', @ReadTop, @WriteTop, Hi(Changes) <> 0);
end;

function TComponent.GetChildOwner: TComponent;
begin
  Result := nil;
end;

function TComponent.GetChildParent: TComponent;
begin
  Result := Self;
end;

procedure TComponent.SetChildOrder(Child: TComponent; Order: Integer);
begin
end;

procedure TComponent.ReadState(Reader: TReader);
begin
  Reader.ReadData(Self);
end;

procedure TComponent.WriteState(Writer: TWriter);
begin
  Writer.WriteData(Self);
end;
