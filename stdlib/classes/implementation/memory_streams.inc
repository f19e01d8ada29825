{ Streams in memory. }

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

procedure TCustomMemoryStream.SetPointer(Block: Pointer; ASize: PtrInt);
begin
  FMemory := Block;
  FSize := ASize;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  if Count > FSize - FPosition then
    Count := FSize - FPosition;
  if (Count <= 0) or (FPosition < 0) or (FPosition > FSize) then
    Exit(0);
  Move(PByte(FMemory)[FPosition], Buffer, Count);
  Inc(FPosition, Count);
  Result := Count;
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
begin
  Stream.WriteBuffer(FMemory^, FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  SetPointer(Realloc(NewCapacity), FSize);
  FCapacity := NewCapacity;
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  Result := FMemory;
  ReallocMem(Result, NewCapacity);
end;

destructor TMemoryStream.Destroy;
begin
  Clear;
  inherited;
end;

procedure TMemoryStream.Clear;
begin
  FSize := 0;
  FPosition := 0;
  Capacity := 0;
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  SetSize(Stream.Size);
  Stream.ReadBuffer(FMemory^, FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  if NewSize < 0 then
    raise EStreamError.Create(SStreamSetSize);
  if NewSize > FCapacity then
    Capacity := NewSize + FCapacity div 2;
  FSize := NewSize;
  if FPosition > FSize then
    FPosition := FSize;
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (Count <= 0) or (FPosition < 0) then
    Exit(0);
  if FPosition + Count > FSize then
    SetSize(Int64(FPosition + Count));
  Move(Buffer, PByte(FMemory)[FPosition], Count);
  Inc(FPosition, Count);
  Result := Count;
end;

function TBytesStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;

constructor TBytesStream.Create(const ABytes: TBytes);
begin
  FBytes := ABytes;
  FCapacity := Length(FBytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TStringStream.GetDataString: string;
begin
  Result := FEncoding.GetAnsiString(Bytes, 0, Size);
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := FEncoding.GetString(Bytes, 0, Size);
end;

procedure TStringStream.Start(AEncoding: TEncoding; Owns: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := Owns and not TEncoding.IsStandardEncoding(AEncoding);
end;

function TStringStream.TakeBytes(Count: LongInt): TBytes;
begin
  Result := Copy(Bytes, Position, Count);
  SetLength(Result, Read(Pointer(Result)^, Length(Result)));
end;

procedure TStringStream.WriteBytes(const Encoded: TBytes);
begin
  WriteBuffer(Pointer(Encoded)^, Length(Encoded));
end;

constructor TStringStream.Create(const ABytes: TBytes);
begin
  inherited Create(ABytes);
  Start(TEncoding.Default, False);
end;

constructor TStringStream.Create(const S: string);
begin
  Create(S, TEncoding.Default, False);
end;

constructor TStringStream.Create(const S: string; AEncoding: TEncoding; Owns: Boolean);
begin
  inherited Create(AEncoding.GetAnsiBytes(S));
  Start(AEncoding, Owns);
end;

constructor TStringStream.Create(const S: string; CodePage: Integer);
begin
  Create(S, TEncoding.GetEncoding(CodePage));
end;

constructor TStringStream.Create(const S: UnicodeString);
begin
  Create(S, TEncoding.Unicode, False);
end;

constructor TStringStream.Create(const S: UnicodeString; AEncoding: TEncoding; Owns: Boolean);
begin
  inherited Create(AEncoding.GetBytes(S));
  Start(AEncoding, Owns);
end;

constructor TStringStream.CreateRaw(const S: RawByteString);
begin
  Create(BytesOf(S));
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited;
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  Result := FEncoding.GetAnsiString(TakeBytes(Count));
end;

function TStringStream.ReadUnicodeString(Count: LongInt): UnicodeString;
begin
  Result := FEncoding.GetString(TakeBytes(Count));
end;

procedure TStringStream.WriteString(const S: string);
begin
  WriteBytes(FEncoding.GetAnsiBytes(S));
end;

procedure TStringStream.WriteUnicodeString(const S: UnicodeString);
begin
  WriteBytes(FEncoding.GetBytes(S));
end;

function TStringStream.ReadAnsiString(Count: LongInt): AnsiString;
begin
  Result := ReadString(Count);
end;

procedure TStringStream.WriteAnsiString(const S: AnsiString);
begin
  WriteString(S);
end;

constructor TRawByteStringStream.Create(const Data: RawByteString);
begin
  Create(BytesOf(Data));
end;

function TRawByteStringStream.DataString: RawByteString;
begin
  SetString(Result, PChar(Memory), Size);
end;

function TRawByteStringStream.ReadString(Count: LongInt): RawByteString;
begin
  if Count > Size - Position then
    Count := Size - Position;
  Result := '';
  SetLength(Result, Count);
  ReadBuffer(Pointer(Result)^, Length(Result));
end;

procedure TRawByteStringStream.WriteString(const S: RawByteString);
begin
  WriteBuffer(Pointer(S)^, Length(S));
end;
