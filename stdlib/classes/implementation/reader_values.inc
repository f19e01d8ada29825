{ TReader: single values. A number or a string may have been written in any of its forms. }

function TReader.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectReader;
begin
  Result := TBinaryObjectReader.Create(Stream, BufSize);
end;

constructor TReader.Create(Stream: TStream; BufSize: Integer);
begin
  FDriver := CreateDriver(Stream, BufSize);
end;

destructor TReader.Destroy;
begin
  FDriver.Free;
  inherited;
end;

procedure TReader.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

function TReader.NextValue: TValueType;
begin
  Result := FDriver.NextValue;
end;

function TReader.ReadValue: TValueType;
begin
  Result := FDriver.ReadValue;
end;

procedure TReader.CheckValue(Value: TValueType);
begin
  if NextValue <> Value then
  begin
    FDriver.SkipValue;
    InvalidValue;
  end;
  ReadValue;
end;

function TReader.EndOfList: Boolean;
begin
  Result := NextValue = vaNull;
end;

procedure TReader.ReadListBegin;
begin
  CheckValue(vaList);
end;

procedure TReader.ReadListEnd;
begin
  CheckValue(vaNull);
end;

procedure TReader.Read(var Buffer; Count: LongInt);
begin
  FDriver.Read(Buffer, Count);
end;

procedure TReader.ReadSignature;
begin
  FDriver.ReadSignature;
end;

function TReader.ReadBoolean: Boolean;
begin
  Result := NextValue = vaTrue;
  CheckValue(TValueType(Ord(vaFalse) + Ord(Result)));
end;

function TReader.ReadChar: Char;
var
  S: string;
begin
  S := ReadString;
  if Length(S) <> 1 then
    InvalidValue;
  Result := S[1];
end;

function TReader.ReadWideChar: WideChar;
var
  S: UnicodeString;
begin
  S := ReadUnicodeString;
  if Length(S) <> 1 then
    InvalidValue;
  Result := S[1];
end;

function TReader.ReadUnicodeChar: UnicodeChar;
begin
  Result := ReadWideChar;
end;

function TReader.ReadFloat: Extended;
begin
  if not (NextValue in [vaExtended, vaSingle, vaDate, vaCurrency]) then
    Exit(ReadInt64);
  case ReadValue of
    vaSingle: Result := FDriver.ReadSingle;
    vaDate: Result := FDriver.ReadDate;
    vaCurrency: Result := FDriver.ReadCurrency;
  else
    Result := FDriver.ReadFloat;
  end;
end;

function TReader.ReadSingle: Single;
begin
  Result := ReadFloat;
end;

function TReader.ReadDate: TDateTime;
begin
  Result := ReadFloat;
end;

function TReader.ReadCurrency: Currency;
begin
  if NextValue <> vaCurrency then
    Exit(ReadFloat);
  ReadValue;
  Result := FDriver.ReadCurrency;
end;

function TReader.ReadIdent: string;
begin
  if not (NextValue in [vaNull, vaNil, vaFalse, vaTrue]) then
  begin
    CheckValue(vaIdent);
    Exit(FDriver.ReadIdent(vaIdent));
  end;
  Result := FDriver.ReadIdent(ReadValue);
end;

function TReader.ReadInteger: LongInt;
begin
  Result := LongInt(ReadInt64);
end;

function TReader.ReadInt64: Int64;
begin
  if not (NextValue in [vaInt8, vaInt16, vaInt32, vaQWord]) then
  begin
    CheckValue(vaInt64);
    Exit(FDriver.ReadInt64);
  end;
  case ReadValue of
    vaInt8: Result := FDriver.ReadInt8;
    vaInt16: Result := FDriver.ReadInt16;
    vaInt32: Result := FDriver.ReadInt32;
  else
    Result := FDriver.ReadInt64;
  end;
end;

function TReader.ReadSet(EnumType: Pointer): Integer;
begin
  CheckValue(vaSet);
  Result := FDriver.ReadSet(EnumType);
end;

function TReader.ReadString: string;
begin
  if NextValue in [vaWString, vaUString, vaUTF8String] then
    Exit(string(ReadUnicodeString));
  if NextValue = vaLString then
    Exit(FDriver.ReadString(ReadValue));
  CheckValue(vaString);
  Result := FDriver.ReadString(vaString);
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TReader.ReadUnicodeString: UnicodeString;
var
  Bytes: string;
  I: Integer;
begin
  if NextValue in [vaWString, vaUString, vaUTF8String] then
    case ReadValue of
      vaWString: Exit(FDriver.ReadWideString);
      vaUString: Exit(FDriver.ReadUnicodeString);
    else
      Exit(UTF8Decode(FDriver.ReadString(vaUTF8String)));
    end;
  { The text form keeps characters below 256 in a string of bytes. }
  Bytes := ReadString;
  Result := '';
  SetLength(Result, Length(Bytes));
  for I := 1 to Length(Bytes) do
    Result[I] := WideChar(Ord(Bytes[I]));
end;

function TReader.ReadVariant: Variant;
begin
  case NextValue of
    vaNil, vaNull:
      if ReadValue = vaNil then
        Result := Unassigned
      else
        Result := Null;
    vaInt8, vaInt16, vaInt32: Result := ReadInteger;
    vaInt64: Result := ReadInt64;
    vaQWord: Result := QWord(ReadInt64);
    vaFalse, vaTrue: Result := ReadBoolean;
    vaCurrency: Result := ReadCurrency;
    vaSingle: Result := ReadSingle;
    vaExtended: Result := ReadFloat;
    vaDate: Result := ReadDate;
    vaWString, vaUString, vaUTF8String: Result := ReadUnicodeString;
  else
    Result := ReadString;
  end;
end;

procedure TReader.CopyValue(Writer: TWriter);
var
  Bytes: TMemoryStream;
begin
  case NextValue of
    vaIdent: Writer.WriteIdent(ReadIdent);
    vaExtended: Writer.WriteFloat(ReadFloat);
    vaList:
      begin
        ReadListBegin;
        Writer.WriteListBegin;
        while not EndOfList do
          CopyValue(Writer);
        ReadListEnd;
        Writer.WriteListEnd;
      end;
    vaBinary:
      begin
        ReadValue;
        Bytes := TMemoryStream.Create;
        try
          FDriver.ReadBinary(Bytes);
          Writer.Driver.WriteBinary(Bytes.Memory^, Bytes.Size);
        finally
          Bytes.Free;
        end;
      end;
  else
    Writer.WriteVariant(ReadVariant);
  end;
end;
