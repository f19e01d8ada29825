{ TStrings: to and from files, streams and filers. }

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, nil);
end;

procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
  Size, Step, Mark: SizeInt;
begin
  Bytes := nil;
  Size := 0;
  repeat
    if Size = Length(Bytes) then
      SetLength(Bytes, 2 * Size + 4096);
    Step := Stream.Read(Bytes[Size], Length(Bytes) - Size);
    Inc(Size, Step);
  until Step <= 0;
  SetLength(Bytes, Size);
  Mark := TEncoding.GetBufferEncoding(Bytes, AEncoding, FDefaultEncoding);
  Text := AEncoding.GetAnsiString(Bytes, Mark, Size - Mark);
  if FPreservesBOM then
    FWriteBOM := Mark > 0;
  if TEncoding.IsStandardEncoding(AEncoding) then
    FEncoding := AEncoding;
end;

procedure TStrings.LoadFromFile(const FileName: string);
begin
  LoadFromFile(FileName, nil);
end;

procedure TStrings.LoadFromFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    if AEncoding = nil then
      LoadFromStream(Stream)
    else
      LoadFromStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
begin
  if AEncoding = nil then
    AEncoding := FDefaultEncoding;
  if AEncoding = nil then
    AEncoding := TEncoding.Default;
  Bytes := AEncoding.GetPreamble;
  if FWriteBOM then
    Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
  Bytes := AEncoding.GetAnsiBytes(Text);
  Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
end;

procedure TStrings.SaveToFile(const FileName: string);
begin
  SaveToFile(FileName, nil);
end;

procedure TStrings.SaveToFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    if AEncoding = nil then
      SaveToStream(Stream)
    else
      SaveToStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
var
  Bytes: TRawByteStringStream;
  Buffer: array[0..4095] of Byte;
begin
  if not IgnoreEncoding then
  begin
    LoadFromStream(Stream, nil);
    Exit;
  end;
  Bytes := TRawByteStringStream.Create;
  try
    repeat
    until Bytes.Write(Buffer, Stream.Read(Buffer, SizeOf(Buffer))) <= 0;
    Text := Bytes.DataString;
  finally
    Bytes.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
var
  Whole: string;
begin
  if not IgnoreEncoding then
  begin
    SaveToStream(Stream, FEncoding);
    Exit;
  end;
  Whole := Text;
  Stream.WriteBuffer(Pointer(Whole)^, Length(Whole));
end;

procedure TStrings.SaveToFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.ReadStrings(Reader: TReader);
begin
  Reader.ReadListBegin;
  BeginUpdate;
  try
    Clear;
    while not Reader.EndOfList do
      Add(Reader.ReadString);
  finally
    EndUpdate;
  end;
  Reader.ReadListEnd;
end;

procedure TStrings.WriteStrings(Writer: TWriter);
var
  S: string;
begin
  Writer.WriteListBegin;
  for S in Self do
    Writer.WriteString(S);
  Writer.WriteListEnd;
end;

procedure TStrings.DefineProperties(Filer: TFiler);
begin
  Filer.DefineProperty('Strings', @ReadStrings, @WriteStrings,
    (Filer.Ancestor = nil) and (Count > 0) or (Filer.Ancestor <> nil) and not Equals(Filer.Ancestor));
end;
