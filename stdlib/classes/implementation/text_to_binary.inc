{ From the text form of components to the binary one. }

type
  TBinaryMaker = record
    Source: TParser;
    Target: TBinaryObjectWriter;
    function Takes(Token: Char): Boolean;
    procedure Take(Token: Char);
    function TakeName: string;
    function TakesIndex(out Index: Integer): Boolean;
    function AtComponentOrEnd: Boolean;
    procedure TakeString;
    procedure TakeFloat;
    procedure TakeBinary;
    procedure TakeItem;
    procedure TakeValue;
    procedure TakeProperties;
    procedure TakeComponent;
  end;

function TBinaryMaker.Takes(Token: Char): Boolean;
begin
  Result := Source.Token = Token;
  if Result then
    Source.NextToken;
end;

procedure TBinaryMaker.Take(Token: Char);
begin
  Source.CheckToken(Token);
  Source.NextToken;
end;

function TBinaryMaker.TakeName: string;
begin
  Result := Source.TokenComponentIdent;
  Source.NextToken;
end;

function TBinaryMaker.TakesIndex(out Index: Integer): Boolean;
begin
  Index := 0;
  Result := Takes('[');
  if not Result then
    Exit;
  Index := Source.TokenInt;
  Source.NextToken;
  Take(']');
end;

function TBinaryMaker.AtComponentOrEnd: Boolean;
begin
  with Source do
    Result := TokenSymbolIs('end') or TokenSymbolIs('object') or TokenSymbolIs('inherited') or TokenSymbolIs('inline');
end;

procedure TBinaryMaker.TakeString;
var
  Bytes: string = '';
  Wide: UnicodeString = '';
  IsWide: Boolean = False;
begin
  repeat
    if Source.Token = toWString then
      IsWide := True
    else
      Source.CheckToken(toString);
    Bytes := Bytes + Source.TokenString;
    Wide := Wide + Source.TokenWideString;
    Source.NextToken;
  until not Takes('+');
  if IsWide then
    Target.WriteWideString(Wide)
  else
    Target.WriteString(Bytes);
end;

procedure TBinaryMaker.TakeFloat;
begin
  case LowerCase(Source.FloatType) of
    's': Target.WriteSingle(Source.TokenFloat);
    'c': Target.WriteCurrency(Source.TokenFloat / 10000);
    'd': Target.WriteDate(Source.TokenFloat);
  else
    Target.WriteFloat(Source.TokenFloat);
  end;
  Source.NextToken;
end;

procedure TBinaryMaker.TakeBinary;
var
  Bytes: TMemoryStream;
begin
  Bytes := TMemoryStream.Create;
  try
    Source.HexToBinary(Bytes);
    Target.WriteBinary(Bytes.Memory^, Bytes.Size);
  finally
    Bytes.Free;
  end;
  Take('}');
end;

procedure TBinaryMaker.TakeItem;
var
  Index: Integer;
begin
  Source.CheckTokenSymbol('item');
  Source.NextToken;
  if TakesIndex(Index) then
    Target.WriteInteger(Index);
  Target.BeginList;
  TakeProperties;
  Source.CheckTokenSymbol('end');
  Source.NextToken;
end;

procedure TBinaryMaker.TakeValue;
begin
  case Source.Token of
    toString, toWString: TakeString;
    toFloat: TakeFloat;
    toSymbol: Target.WriteIdent(TakeName);
    '{': TakeBinary;
    toInteger:
      begin
        Target.WriteInteger(Source.TokenInt);
        Source.NextToken;
      end;
    '[':
      begin
        Source.NextToken;
        Target.WriteValue(vaSet);
        while not Takes(']') do
        begin
          Target.WriteStr(TakeName);
          Takes(',');
        end;
        Target.EndList;
      end;
    '(':
      begin
        Source.NextToken;
        Target.BeginList;
        while not Takes(')') do
          TakeValue;
        Target.EndList;
      end;
    '<':
      begin
        Source.NextToken;
        Target.BeginCollection;
        while not Takes('>') do
          TakeItem;
        Target.EndList;
      end;
  else
    Source.Error(SInvalidProperty);
  end;
end;

procedure TBinaryMaker.TakeProperties;
begin
  while not AtComponentOrEnd do
  begin
    Target.BeginProperty(TakeName);
    Take('=');
    TakeValue;
  end;
  Target.EndList;
end;

procedure TBinaryMaker.TakeComponent;
var
  Flags: TFilerFlags = [];
  Name: string = '';
  Kind: string;
  Position: Integer;
begin
  if Source.TokenSymbolIs('inherited') then
    Flags := [ffInherited]
  else if Source.TokenSymbolIs('inline') then
    Flags := [ffInline]
  else
    Source.CheckTokenSymbol('object');
  Source.NextToken;
  Kind := TakeName;
  if Takes(':') then
  begin
    Name := Kind;
    Kind := TakeName;
  end;
  if TakesIndex(Position) then
    Include(Flags, ffChildPos);
  Target.WriteHeading(Kind, Name, Flags, Position);
  TakeProperties;
  while not Source.TokenSymbolIs('end') do
    TakeComponent;
  Source.NextToken;
  Target.EndList;
end;

procedure ObjectTextToBinary(Input, Output: TStream);
var
  Maker: TBinaryMaker;
begin
  Maker.Source := TParser.Create(Input);
  Maker.Target := TBinaryObjectWriter.Create(Output, 4096);
  try
    Maker.Target.WriteSignature;
    Maker.TakeComponent;
  finally
    Maker.Source.Free;
    Maker.Target.Free;
  end;
end;

procedure ObjectTextToResource(Input, Output: TStream);
var
  Binary: TMemoryStream;
  Reader: TBinaryObjectReader;
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Kind: string = '';
  Name: string = '';
begin
  Binary := TMemoryStream.Create;
  Reader := TBinaryObjectReader.Create(Binary, 0);
  try
    ObjectTextToBinary(Input, Binary);
    Binary.Position := SizeOf(FilerSignature);
    Reader.BeginComponent(Flags, Position, Kind, Name);
    Output.WriteResourceHeader(UpperCase(Kind), Position);
    Output.CopyFrom(Binary, 0);
    Output.FixupResourceHeader(Position);
  finally
    Reader.Free;
    Binary.Free;
  end;
end;
