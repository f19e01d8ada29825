{ TWriter: single values, which the driver gives their form. }

function TWriter.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectWriter;
begin
  Result := TBinaryObjectWriter.Create(Stream, BufSize);
end;

constructor TWriter.Create(ADriver: TAbstractObjectWriter);
begin
  FDriver := ADriver;
end;

constructor TWriter.Create(Stream: TStream; BufSize: Integer);
begin
  FDriver := CreateDriver(Stream, BufSize);
  FOwnsDriver := True;
end;

destructor TWriter.Destroy;
begin
  if FOwnsDriver then
    FDriver.Free;
  inherited;
end;

procedure TWriter.WriteBinary(AWriteData: TStreamProc);
var
  Bytes: TMemoryStream;
begin
  Bytes := TMemoryStream.Create;
  try
    AWriteData(Bytes);
    FDriver.WriteBinary(Bytes.Memory^, Bytes.Size);
  finally
    Bytes.Free;
  end;
end;

procedure TWriter.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TWriter.Write(const Buffer; Count: LongInt);
begin
  FDriver.Write(Buffer, Count);
end;

procedure TWriter.WriteSignature;
begin
  FDriver.WriteSignature;
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.BeginList;
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.EndList;
end;

procedure TWriter.WriteBoolean(Value: Boolean);
begin
  FDriver.WriteBoolean(Value);
end;

procedure TWriter.WriteChar(Value: Char);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideChar(Value: WideChar);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteFloat(const Value: Extended);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteSingle(const Value: Single);
begin
  FDriver.WriteSingle(Value);
end;

procedure TWriter.WriteDate(const Value: TDateTime);
begin
  FDriver.WriteDate(Value);
end;

procedure TWriter.WriteCurrency(const Value: Currency);
begin
  FDriver.WriteCurrency(Value);
end;

procedure TWriter.WriteIdent(const Ident: string);
begin
  FDriver.WriteIdent(Ident);
end;

procedure TWriter.WriteInteger(Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteSet(Value: LongInt; SetType: Pointer);
begin
  FDriver.WriteSet(Value, SetType);
end;

procedure TWriter.WriteString(const Value: string);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteUnicodeString(Value);
end;

procedure TWriter.WriteVariant(const Value: Variant);
begin
  FDriver.WriteVariant(Value);
end;
