{ TParser: the tokens of the text form of components. }

const
  Blanks = [#9, #10, #13, ' '];
  DecimalDigits = ['0'..'9'];
  HexDigits = DecimalDigits + ['A'..'F', 'a'..'f'];
  Letters = ['A'..'Z', 'a'..'z', '_'];

function TokenName(Token: Char): string;
const
  Names: array[toEOF..toWString] of string = ('EOF', 'Symbol', 'String', 'Integer', 'Float', 'WideString');
begin
  Result := Token;
  if Token <= High(Names) then
    Result := Names[Token];
end;

constructor TParser.Create(Stream: TStream);
var
  Step: LongInt;
begin
  FNext := 1;
  repeat
    SetLength(FText, 2 * FNext + 4096);
    Step := Stream.Read(FText[FNext], Length(FText) - FNext);
    Inc(FNext, Step);
  until Step <= 0;
  SetLength(FText, FNext - 1);
  FNext := 1 + 3 * Ord(Copy(FText, 1, 3) = #$EF#$BB#$BF);
  FLine := 1;
  NextToken;
end;

function TParser.Peek(Ahead: Integer): Char;
begin
  Result := #0;
  if FNext + Ahead <= Length(FText) then
    Result := FText[FNext + Ahead];
end;

procedure TParser.Skip(const Chars: TSysCharSet);
begin
  while Peek in Chars do
  begin
    Inc(FLine, Ord(Peek = #10));
    Inc(FNext);
  end;
end;

procedure TParser.ScanNumber;
begin
  FToken := toInteger;
  Inc(FNext);
  if FText[FStart] = '$' then
    Skip(HexDigits);
  Skip(DecimalDigits);
  if Peek in ['.', 'e', 'E'] then
  begin
    FToken := toFloat;
    Skip(DecimalDigits + ['.']);
    if Peek in ['e', 'E'] then
      Inc(FNext, 1 + Ord(Peek(1) in ['+', '-']));
    Skip(DecimalDigits);
  end;
  FBytes := Copy(FText, FStart, FNext - FStart);
  if LowerCase(Peek) in ['s', 'c', 'd'] then
  begin
    FToken := toFloat;
    FFloatType := Peek;
    Inc(FNext);
  end;
end;

procedure TParser.ScanString;

  procedure Add(Code: Word);
  begin
    FWide := FWide + WideChar(Code);
    FBytes := FBytes + Chr(Lo(Code));
  end;

var
  Digits: SizeInt;
begin
  FToken := Classes.toString;
  while Peek in ['''', '#'] do
  begin
    Inc(FNext);
    if FText[FNext - 1] = '#' then
    begin
      Digits := FNext;
      Skip(DecimalDigits);
      Add(Word(StrToIntDef(Copy(FText, Digits, FNext - Digits), 0)));
      if Ord(FWide[Length(FWide)]) > 127 then
        FToken := toWString;
      Continue;
    end;
    while (Peek <> '''') or (Peek(1) = '''') do
    begin
      if Peek in [#0, #10, #13] then
        ErrorStr(SParserUnterminatedString);
      Add(Ord(Peek));
      Inc(FNext, 1 + Ord(Peek = ''''));
    end;
    Inc(FNext);
  end;
  if FToken = toWString then
    FBytes := string(FWide);
end;

function TParser.NextToken: Char;
begin
  Skip(Blanks);
  FStart := FNext;
  FFloatType := #0;
  FBytes := '';
  FWide := '';
  if Peek in DecimalDigits + ['-', '$'] then
    ScanNumber
  else if Peek in ['''', '#'] then
    ScanString
  else
  begin
    FToken := Peek;
    Inc(FNext, Ord(FToken <> toEOF));
    if FToken in Letters then
    begin
      FToken := toSymbol;
      Skip(Letters + DecimalDigits);
    end;
    FBytes := Copy(FText, FStart, FNext - FStart);
  end;
  Result := FToken;
end;

procedure TParser.CheckToken(Expected: Char);
begin
  if FToken <> Expected then
    ErrorFmt(SParserWrongTokenType, [TokenName(Expected), TokenName(FToken)]);
end;

procedure TParser.CheckTokenSymbol(const S: string);
begin
  CheckToken(toSymbol);
  if not TokenSymbolIs(S) then
    ErrorFmt(SParserWrongTokenSymbol, [S, FBytes]);
end;

procedure TParser.Error(const Ident: string);
begin
  ErrorStr(Ident);
end;

procedure TParser.ErrorFmt(const Ident: string; const Args: array of const);
begin
  ErrorStr(Format(Ident, Args));
end;

procedure TParser.ErrorStr(const Message: string);
var
  Column: SizeInt;
begin
  Column := PChar(FText) + FNext - LineStart(PChar(FText), PChar(FText) + FNext - 1);
  raise EParserError.Create(Message + Format(SParserLocInfo, [FLine, Column, SourcePos]));
end;

procedure TParser.HexToBinary(Stream: TStream);
var
  Value: Char;
begin
  Skip(Blanks);
  while Peek in HexDigits do
  begin
    if HexToBin(PChar(FText) + FNext - 1, @Value, 1) <> 1 then
      ErrorStr(SParserUnterminatedBinValue);
    Stream.WriteBuffer(Value, 1);
    Inc(FNext, 2);
    Skip(Blanks);
  end;
  NextToken;
end;

function TParser.SourcePos: LongInt;
begin
  Result := FNext - 1;
end;

function TParser.TokenComponentIdent: string;
begin
  CheckToken(toSymbol);
  Skip(Letters + DecimalDigits + ['.']);
  FBytes := Copy(FText, FStart, FNext - FStart);
  Result := FBytes;
end;

function TParser.TokenFloat: Extended;
var
  Fault: Integer;
begin
  Val(FBytes, Result, Fault);
  if Fault <> 0 then
    ErrorFmt(SParserInvalidFloat, [FBytes]);
end;

function TParser.TokenInt: Int64;
var
  Unsigned: QWord;
begin
  if TryStrToInt64(FBytes, Result) then
    Exit;
  if not TryStrToQWord(FBytes, Unsigned) then
    ErrorFmt(SParserInvalidInteger, [FBytes]);
  Result := Int64(Unsigned);
end;

function TParser.TokenString: string;
begin
  Result := FBytes;
  if FFloatType <> #0 then
    Result := Result + FFloatType;
end;

function TParser.TokenWideString: WideString;
begin
  if FToken in [Classes.toString, toWString] then
    Exit(FWide);
  Result := WideString(TokenString);
end;

function TParser.TokenSymbolIs(const S: string): Boolean;
begin
  Result := (FToken = toSymbol) and SameText(FBytes, S);
end;
