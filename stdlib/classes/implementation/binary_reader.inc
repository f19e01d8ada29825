{ Reading the binary form of components. }

const
  FlagsPrefix = $F0;
  { Values that are written as a type alone. }
  ValueWords: array[0..3] of record
    Kind: TValueType;
    Word: string[5];
  end = ((Kind: vaNull; Word: 'Null'), (Kind: vaNil; Word: 'nil'), (Kind: vaFalse; Word: 'False'),
    (Kind: vaTrue; Word: 'True'));

type
  { How floats are stored, also where Extended is Double. }
  TStoredFloat = packed record
    Mantissa: QWord;
    SignAndExponent: Word;
  end;

{$if SizeOf(Extended) = SizeOf(TStoredFloat)}
function FromStored(const Stored: TStoredFloat): Extended;
begin
  Result := Extended(Stored);
end;

function ToStored(Value: Extended): TStoredFloat;
begin
  Result := TStoredFloat(Value);
end;
{$else}
function FromStored(const Stored: TStoredFloat): Extended;
var
  Exponent: Integer;
  Bits: QWord;
begin
  Exponent := Stored.SignAndExponent and $7FFF - 16383 + 1023;
  if Stored.SignAndExponent and $7FFF = $7FFF then
    Bits := QWord($7FF) shl 52 or Stored.Mantissa shl 1 shr 12
  else if Exponent >= $7FF then
    Bits := QWord($7FF) shl 52
  else if Exponent > 0 then
    { The leading one carries into the exponent, and so may the rounding. }
    Bits := QWord(Exponent - 1) shl 52 + (Stored.Mantissa shr 10 + 1) shr 1
  else if Exponent > -52 then
    Bits := Stored.Mantissa shr (12 - Exponent)
  else
    Bits := 0;
  Bits := Bits or QWord(Stored.SignAndExponent shr 15) shl 63;
  Result := PDouble(@Bits)^;
end;

function ToStored(Value: Extended): TStoredFloat;
var
  Bits: QWord absolute Value;
  Exponent: Integer;
begin
  Exponent := Bits shr 52 and $7FF;
  Result.Mantissa := Bits shl 12 shr 1 or QWord(Ord(Exponent <> 0)) shl 63;
  if Exponent = $7FF then
    Exponent := $7FFF
  else if Exponent <> 0 then
    Inc(Exponent, 16383 - 1023)
  else if Result.Mantissa <> 0 then
  begin
    Exponent := 16383 - 1022 - (63 - BsrQWord(Result.Mantissa));
    Result.Mantissa := Result.Mantissa shl (63 - BsrQWord(Result.Mantissa));
  end;
  Result.SignAndExponent := Bits shr 63 shl 15 or Exponent;
end;
{$endif}

procedure InvalidValue; noreturn;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

constructor TBinaryObjectReader.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then
    raise EReadError.Create(SEmptyStreamIllegalReader);
  FStream := Stream;
end;

destructor TBinaryObjectReader.Destroy;
begin
  if FBufEnd > 0 then
    FStream.Seek(-1, soCurrent);
  inherited;
end;

procedure TBinaryObjectReader.Read(var Buffer; Count: LongInt);
var
  Ahead: LongInt;
begin
  Ahead := Ord((FBufEnd > 0) and (Count > 0));
  if Ahead > 0 then
  begin
    Byte(Buffer) := FPeeked;
    FBufEnd := 0;
  end;
  FStream.ReadBuffer(PByte(@Buffer)[Ahead], Count - Ahead);
end;

function TBinaryObjectReader.PeekByte: Byte;
begin
  Read(FPeeked, 1);
  FBufEnd := 1;
  Result := FPeeked;
end;

function TBinaryObjectReader.ReadBytes(Count: LongInt): RawByteString;
begin
  if Count < 0 then
    InvalidValue;
  Result := '';
  SetLength(Result, Count);
  Read(Pointer(Result)^, Count);
end;

function TBinaryObjectReader.ReadInteger: Int64;
begin
  case ReadValue of
    vaInt8: Result := ReadInt8;
    vaInt16: Result := ReadInt16;
    vaInt32: Result := ReadInt32;
    vaInt64, vaQWord: Result := ReadInt64;
  else
    InvalidValue;
  end;
end;

function TBinaryObjectReader.ReadWord: Word;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDWord: LongWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadQWord: QWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadExtended: Extended;
var
  Stored: TStoredFloat;
begin
  Read(Stored, SizeOf(Stored));
  Result := FromStored(Stored);
end;

function TBinaryObjectReader.NextValue: TValueType;
begin
  Result := TValueType(PeekByte);
end;

function TBinaryObjectReader.ReadValue: TValueType;
begin
  Result := TValueType(Byte(ReadInt8));
end;

procedure TBinaryObjectReader.ReadSignature;
begin
  if ReadBytes(SizeOf(FilerSignature)) <> FilerSignature then
    raise EReadError.Create(SInvalidImage);
end;

procedure TBinaryObjectReader.BeginRootComponent;
begin
  ReadSignature;
end;

procedure TBinaryObjectReader.BeginComponent(var Flags: TFilerFlags; var AChildPos: Integer;
  var CompClassName, CompName: string);
begin
  Flags := [];
  if PeekByte and FlagsPrefix = FlagsPrefix then
    Flags := TFilerFlags(LongInt(ReadInt8 and 7));
  if ffChildPos in Flags then
    AChildPos := ReadInteger;
  CompClassName := ReadStr;
  CompName := ReadStr;
end;

function TBinaryObjectReader.BeginProperty: string;
begin
  Result := ReadStr;
end;

procedure TBinaryObjectReader.ReadBinary(const DestData: TMemoryStream);
begin
  DestData.Size := ReadDWord;
  Read(DestData.Memory^, DestData.Size);
end;

function TBinaryObjectReader.ReadFloat: Extended;
begin
  Result := ReadExtended;
end;

function TBinaryObjectReader.ReadSingle: Single;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDate: TDateTime;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadCurrency: Currency;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadIdent(ValueType: TValueType): string;
var
  I: Integer;
begin
  for I := 0 to High(ValueWords) do
    if ValueWords[I].Kind = ValueType then
      Exit(ValueWords[I].Word);
  Result := ReadStr;
end;

function TBinaryObjectReader.ReadInt8: ShortInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt16: SmallInt;
begin
  Result := SmallInt(ReadWord);
end;

function TBinaryObjectReader.ReadInt32: LongInt;
begin
  Result := LongInt(ReadDWord);
end;

function TBinaryObjectReader.ReadInt64: Int64;
begin
  Result := Int64(ReadQWord);
end;

function TBinaryObjectReader.ReadSet(EnumType: Pointer): Integer;
var
  Element: Integer;
begin
  Result := 0;
  while PeekByte <> 0 do
  begin
    Element := GetEnumValue(EnumType, ReadStr);
    if Element < 0 then
    begin
      SkipSetBody;
      InvalidValue;
    end;
    Result := Result or Integer(1 shl Element);
  end;
  ReadInt8;
end;

function TBinaryObjectReader.ReadStr: string;
begin
  Result := ReadBytes(Byte(ReadInt8));
end;

function TBinaryObjectReader.ReadString(StringType: TValueType): string;
begin
  if StringType = vaString then
    Exit(ReadStr);
  Result := ReadBytes(ReadInt32);
end;

function TBinaryObjectReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TBinaryObjectReader.ReadUnicodeString: UnicodeString;
begin
  Result := '';
  SetLength(Result, ReadInt32);
  Read(Pointer(Result)^, Length(Result) * SizeOf(WideChar));
end;

procedure TBinaryObjectReader.SkipProperty;
begin
  ReadStr;
  SkipValue;
end;

procedure TBinaryObjectReader.SkipSetBody;
begin
  repeat
  until ReadStr = '';
end;

procedure TBinaryObjectReader.SkipComponent(SkipComponentInfos: Boolean);
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Kind: string = '';
  Name: string = '';
begin
  if SkipComponentInfos then
    BeginComponent(Flags, Position, Kind, Name);
  while NextValue <> vaNull do
    SkipProperty;
  ReadValue;
  while NextValue <> vaNull do
    SkipComponent(True);
  ReadValue;
end;

procedure TBinaryObjectReader.SkipValue;

  procedure SkipItem;
  begin
    if NextValue <> vaList then
      ReadInteger;
    ReadValue;
    while NextValue <> vaNull do
      SkipProperty;
    ReadValue;
  end;

var
  Kind: TValueType;
begin
  Kind := ReadValue;
  case Kind of
    vaNull, vaFalse, vaTrue, vaNil: ;
    vaInt8: ReadInt8;
    vaInt16: ReadWord;
    vaInt32, vaSingle: ReadDWord;
    vaInt64, vaQWord, vaCurrency, vaDate: ReadQWord;
    vaExtended: ReadBytes(SizeOf(TStoredFloat));
    vaString, vaIdent: ReadStr;
    vaBinary, vaLString, vaUTF8String: ReadBytes(ReadInt32);
    vaWString, vaUString: ReadUnicodeString;
    vaSet: SkipSetBody;
    vaList, vaCollection:
      begin
        while NextValue <> vaNull do
          if Kind = vaList then
            SkipValue
          else
            SkipItem;
        ReadValue;
      end;
  else
    InvalidValue;
  end;
end;
