{ Writing the binary form of components. }

constructor TBinaryObjectWriter.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then
    raise EWriteError.Create(SEmptyStreamIllegalWriter);
  FStream := Stream;
  FBufSize := BufSize;
  FBuffer := TMemoryStream.Create;
end;

destructor TBinaryObjectWriter.Destroy;
begin
  if FBuffer <> nil then
    FlushBuffer;
  FBuffer.Free;
  inherited;
end;

procedure TBinaryObjectWriter.FlushBuffer;
begin
  FStream.WriteBuffer(FBuffer.Memory^, FBuffer.Position);
  FBuffer.Position := 0;
end;

procedure TBinaryObjectWriter.Write(const Buffer; Count: LongInt);
begin
  FBuffer.WriteBuffer(Buffer, Count);
  if FBuffer.Position >= FBufSize then
    FlushBuffer;
end;

procedure TBinaryObjectWriter.WriteWord(Value: Word);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDWord(Value: LongWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteQWord(Value: QWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteExtended(Value: Extended);
var
  Stored: TStoredFloat;
begin
  Stored := ToStored(Value);
  Write(Stored, SizeOf(Stored));
end;

procedure TBinaryObjectWriter.WriteValue(Value: TValueType);
begin
  Write(Value, 1);
end;

procedure TBinaryObjectWriter.WriteStr(const Value: string);
var
  Short: ShortString;
begin
  Short := Value;
  Write(Short, 1 + Length(Short));
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  Write(FilerSignature, SizeOf(FilerSignature));
end;

procedure TBinaryObjectWriter.WriteHeading(const ClassName, Name: string; Flags: TFilerFlags; ChildPos: Integer);
var
  Prefix: Byte;
begin
  Prefix := FlagsPrefix or LongInt(Flags);
  if Flags <> [] then
    Write(Prefix, 1);
  if ffChildPos in Flags then
    WriteInteger(ChildPos);
  WriteStr(ClassName);
  WriteStr(Name);
end;

procedure TBinaryObjectWriter.BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: Integer);
begin
  WriteHeading(Component.ClassName, Component.Name, Flags, ChildPos);
end;

procedure TBinaryObjectWriter.BeginCollection;
begin
  WriteValue(vaCollection);
end;

procedure TBinaryObjectWriter.BeginList;
begin
  WriteValue(vaList);
end;

procedure TBinaryObjectWriter.EndList;
begin
  WriteValue(vaNull);
end;

procedure TBinaryObjectWriter.BeginProperty(const PropName: string);
begin
  WriteStr(PropName);
end;

procedure TBinaryObjectWriter.EndProperty;
begin
end;

procedure TBinaryObjectWriter.WriteBinary(const Buffer; Count: LongInt);
begin
  WriteValue(vaBinary);
  WriteDWord(Count);
  Write(Buffer, Count);
end;

procedure TBinaryObjectWriter.WriteBoolean(Value: Boolean);
begin
  WriteValue(TValueType(Ord(vaFalse) + Ord(Value)));
end;

procedure TBinaryObjectWriter.WriteFloat(const Value: Extended);
begin
  WriteValue(vaExtended);
  WriteExtended(Value);
end;

procedure TBinaryObjectWriter.WriteSingle(const Value: Single);
begin
  WriteValue(vaSingle);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDate(const Value: TDateTime);
begin
  WriteValue(vaDate);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteCurrency(const Value: Currency);
begin
  WriteValue(vaCurrency);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteIdent(const Ident: string);
var
  I: Integer;
begin
  for I := 0 to High(ValueWords) do
    if SameText(ValueWords[I].Word, Ident) then
    begin
      WriteValue(ValueWords[I].Kind);
      Exit;
    end;
  WriteValue(vaIdent);
  WriteStr(Ident);
end;

procedure TBinaryObjectWriter.WriteInteger(Value: Int64);

  procedure Put(Kind: TValueType; Size: Integer);
  begin
    WriteValue(Kind);
    Write(Value, Size);
  end;

begin
  if Value = ShortInt(Value) then
    Put(vaInt8, 1)
  else if Value = SmallInt(Value) then
    Put(vaInt16, 2)
  else if Value = LongInt(Value) then
    Put(vaInt32, 4)
  else
    Put(vaInt64, 8);
end;

procedure TBinaryObjectWriter.WriteUInt64(Value: QWord);
begin
  if Value <= QWord(High(LongInt)) then
    WriteInteger(Int64(Value))
  else
  begin
    WriteValue(vaQWord);
    WriteQWord(Value);
  end;
end;

procedure TBinaryObjectWriter.WriteVariant(const Value: Variant);
begin
  case PxxVariantData(Value).VType of
    varEmpty: WriteValue(vaNil);
    varNull: WriteValue(vaNull);
    varShortInt, varSmallInt, varInteger, varInt64, varByte, varWord, varLongWord: WriteInteger(Value);
    varQWord: WriteUInt64(Value);
    varBoolean: WriteBoolean(Value);
    varCurrency: WriteCurrency(Value);
    varSingle: WriteSingle(Value);
    varDouble: WriteFloat(Value);
    varDate: WriteDate(Value);
    varString: WriteString(Value);
    varOleStr, varUString: WriteWideString(Value);
  else
    raise EWriteError.CreateFmt(SUnsupportedPropertyVariantType, [PxxVariantData(Value).VType]);
  end;
end;

procedure TBinaryObjectWriter.WriteMethodName(const Name: string);
begin
  if Name = '' then
    WriteValue(vaNil)
  else
    WriteIdent(Name);
end;

{ SetType describes the elements. }
procedure TBinaryObjectWriter.WriteSet(Value: LongInt; SetType: Pointer);
var
  Element: Integer;
begin
  WriteValue(vaSet);
  for Element in TIntegerSet(Value) do
    WriteStr(GetEnumName(SetType, Element));
  WriteStr('');
end;

procedure TBinaryObjectWriter.WriteString(const Value: string);
begin
  if Length(Value) <= High(Byte) then
  begin
    WriteValue(vaString);
    WriteStr(Value);
    Exit;
  end;
  WriteValue(vaLString);
  WriteDWord(Length(Value));
  Write(Value[1], Length(Value));
end;

procedure TBinaryObjectWriter.WriteUtf16(Kind: TValueType; const Value: UnicodeString);
begin
  WriteValue(Kind);
  WriteDWord(Length(Value));
  Write(Pointer(Value)^, Length(Value) * SizeOf(WideChar));
end;

procedure TBinaryObjectWriter.WriteWideString(const Value: WideString);
begin
  WriteUtf16(vaWString, Value);
end;

procedure TBinaryObjectWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  WriteUtf16(vaUString, Value);
end;

function TBinaryObjectWriter.GetBuffered: Integer;
begin
  Result := FBuffer.Position;
end;

procedure TBinaryObjectWriter.SetBuffered(Count: Integer);
begin
  FBuffer.Position := Count;
end;
