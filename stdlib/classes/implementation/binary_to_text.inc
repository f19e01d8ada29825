{ From the binary form of components to text. }

type
  TTextMaker = record
    Source: TBinaryObjectReader;
    Target: TStream;
    Encoding: TObjectTextEncoding;
    procedure Put(const S: string);
    procedure PutQuoted(const S: UnicodeString; KeepsBytes: Boolean);
    procedure PutBytes(const S: RawByteString);
    procedure PutBinary(const Indent: string);
    procedure PutSet;
    procedure PutCollection(const Indent: string);
    procedure PutValue(const Indent: string);
    procedure PutProperties(const Indent: string);
    procedure PutComponent(const Indent: string);
    function TakesEnd: Boolean;
  end;

function FloatText(Value: Extended): string;
begin
  Str(Value, Result);
end;

procedure TTextMaker.Put(const S: string);
begin
  Target.WriteBuffer(Pointer(S)^, Length(S));
end;

function TTextMaker.TakesEnd: Boolean;
begin
  Result := Source.NextValue = vaNull;
  if Result then
    Source.ReadValue;
end;

procedure TTextMaker.PutQuoted(const S: UnicodeString; KeepsBytes: Boolean);
var
  Quoted: string = '';
  InQuotes: Boolean = False;
  C: WideChar;
begin
  for C in S do
  begin
    if InQuotes <> ((C >= ' ') and (KeepsBytes or (C < #127))) then
    begin
      InQuotes := not InQuotes;
      Quoted := Quoted + '''';
    end;
    if InQuotes then
      Quoted := Quoted + StringOfChar(Chr(Ord(C)), 1 + Ord(C = ''''))
    else
      Quoted := Quoted + '#' + IntToStr(Ord(C));
  end;
  Put(Quoted + StringOfChar('''', Ord(InQuotes) + 2 * Ord(S = '')));
end;

procedure TTextMaker.PutBytes(const S: RawByteString);
var
  Widened: UnicodeString = '';
  C: Char;
begin
  for C in S do
    Widened := Widened + WideChar(Ord(C));
  PutQuoted(Widened, Encoding = oteLFM);
end;

procedure TTextMaker.PutBinary(const Indent: string);
const
  BytesInLine = 32;
var
  Bytes: RawByteString;
  I: Integer;
begin
  Bytes := Source.ReadBytes(Source.ReadInt32);
  Put('{');
  for I := 0 to Length(Bytes) - 1 do
  begin
    if I mod BytesInLine = 0 then
      Put(LineEnding + Indent + '  ');
    Put(IntToHex(Ord(Bytes[I + 1]), 2));
  end;
  Put(LineEnding + Indent + '}');
end;

procedure TTextMaker.PutSet;
var
  Names: TStringArray = nil;
begin
  while not TakesEnd do
    Insert(Source.ReadStr, Names, Length(Names));
  Put('[' + string.Join(', ', Names) + ']');
end;

procedure TTextMaker.PutCollection(const Indent: string);
begin
  Put('<');
  while not TakesEnd do
  begin
    Put(Indent + LineEnding + Indent + '  item');
    if Source.NextValue <> vaList then
      Put('[' + IntToStr(Source.ReadInteger) + ']');
    Source.ReadValue;
    Put(LineEnding);
    PutProperties(Indent + '    ');
    Put(Indent + '  end');
  end;
  Put('>');
end;

procedure TTextMaker.PutValue(const Indent: string);
var
  Kind: TValueType;
begin
  if Source.NextValue in [vaInt8, vaInt16, vaInt32, vaInt64] then
  begin
    Put(IntToStr(Source.ReadInteger) + LineEnding);
    Exit;
  end;
  Kind := Source.ReadValue;
  case Kind of
    vaNull, vaNil, vaFalse, vaTrue, vaIdent: Put(Source.ReadIdent(Kind));
    vaQWord: Put(IntToStr(Source.ReadQWord));
    vaExtended: Put(FloatText(Source.ReadFloat));
    vaSingle: Put(FloatText(Source.ReadSingle) + 's');
    vaDate: Put(FloatText(Source.ReadDate) + 'd');
    vaCurrency: Put(IntToStr(Source.ReadInt64) + 'c');
    vaString, vaLString: PutBytes(Source.ReadString(Kind));
    vaUTF8String: PutQuoted(UTF8Decode(Source.ReadString(Kind)), False);
    vaWString, vaUString: PutQuoted(Source.ReadUnicodeString, False);
    vaBinary: PutBinary(Indent);
    vaSet: PutSet;
    vaCollection: PutCollection(Indent);
    vaList:
      begin
        Put('(' + BoolToStr(Source.NextValue = vaNull, '', LineEnding));
        while not TakesEnd do
        begin
          Put(Indent + '  ');
          PutValue(Indent + '  ');
        end;
        Put(Indent + ')');
      end;
  else
    raise EReadError.CreateFmt(SErrInvalidPropertyType, [Ord(Kind)]);
  end;
  Put(LineEnding);
end;

procedure TTextMaker.PutProperties(const Indent: string);
begin
  while not TakesEnd do
  begin
    Put(Indent + Source.ReadStr + ' = ');
    PutValue(Indent);
  end;
end;

procedure TTextMaker.PutComponent(const Indent: string);
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Kind: string = '';
  Name: string = '';
begin
  Source.BeginComponent(Flags, Position, Kind, Name);
  if ffInherited in Flags then
    Put(Indent + 'inherited ')
  else if ffInline in Flags then
    Put(Indent + 'inline ')
  else
    Put(Indent + 'object ');
  if Name <> '' then
    Put(Name + ': ');
  Put(Kind);
  if ffChildPos in Flags then
    Put('[' + IntToStr(Position) + ']');
  Put(LineEnding);
  PutProperties(Indent + '  ');
  while not TakesEnd do
    PutComponent(Indent + '  ');
  Put(Indent + 'end' + LineEnding);
end;

procedure ObjectBinaryToText(Input, Output: TStream; Encoding: TObjectTextEncoding);
var
  Maker: TTextMaker;
begin
  Maker.Source := TBinaryObjectReader.Create(Input, 0);
  Maker.Target := Output;
  Maker.Encoding := Encoding;
  try
    Maker.Source.ReadSignature;
    Maker.PutComponent('');
  finally
    Maker.Source.Free;
  end;
end;

procedure ObjectBinaryToText(Input, Output: TStream);
begin
  ObjectBinaryToText(Input, Output, oteDFM);
end;

procedure ObjectResourceToText(Input, Output: TStream);
begin
  Input.ReadResHeader;
  ObjectBinaryToText(Input, Output);
end;
