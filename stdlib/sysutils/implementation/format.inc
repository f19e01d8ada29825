{ Format: `%[index:][-][width][.precision]type`, where a number may be `*`. }

type
  TFormatter = record
    Pattern: string;
    Settings: ^TFormatSettings;
    Arguments: PVarRec;
    Count, Next, At: SizeInt;
    function Peek: Char;
    function Skip(Wanted: Char): Boolean;
    procedure RefuseArgument;
    function TakeArgument: PVarRec;
    { A 32-bit argument keeps 32 bits when it is read as unsigned. }
    function TakeInteger(AsUnsigned: Boolean): Int64;
    function TakeNumber(Absent: Integer): Integer;
    function IntegerField(Kind: Char; Precision: Integer): string;
    function FloatField(Style: TFloatFormat; Precision: Integer): string;
    function StringField: string;
    function PointerField: string;
    function Field: string;
    function Run: string;
  end;

function TFormatter.Peek: Char;
begin
  Result := PChar(Pattern)[At];
end;

function TFormatter.Skip(Wanted: Char): Boolean;
begin
  Result := Peek = Wanted;
  Inc(At, Ord(Result));
end;

procedure TFormatter.RefuseArgument;
begin
  ConvertError(SInvalidArgIndex, Pattern);
end;

function TFormatter.TakeArgument: PVarRec;
begin
  if (Next < 0) or (Next >= Count) then
    RefuseArgument;
  Result := Arguments + Next;
  Inc(Next);
end;

function TFormatter.TakeInteger(AsUnsigned: Boolean): Int64;
begin
  Result := 0;
  with TakeArgument^ do
    case VType of
      vtInteger: Result := VInteger + Int64(Ord(AsUnsigned and (VInteger < 0))) shl 32;
      vtInt64, vtQWord: Result := VInt64^;
    else
      RefuseArgument;
    end;
end;

function TFormatter.TakeNumber(Absent: Integer): Integer;
begin
  if Skip('*') then
    Exit(TakeInteger(False));
  if not (Peek in ['0'..'9']) then
    Exit(Absent);
  Result := 0;
  while Peek in ['0'..'9'] do
  begin
    Result := Result * 10 + Ord(Peek) - Ord('0');
    Inc(At);
  end;
end;

function TFormatter.IntegerField(Kind: Char; Precision: Integer): string;
var
  Value: Int64;
begin
  Value := TakeInteger(Kind <> 'D');
  if Kind = 'X' then
    Exit(IntToHex(Value, Precision));
  if Kind = 'U' then
    Result := IntToStr(QWord(Value))
  else
    Result := IntToStr(Value);
  Insert(StringOfChar('0', Precision - Length(Result) + Ord(Result[1] = '-')), Result, 1 + Ord(Result[1] = '-'));
end;

function TFormatter.FloatField(Style: TFloatFormat; Precision: Integer): string;
var
  Value: TAnyFloat;
begin
  with TakeArgument^ do
    case VType of
      vtExtended: Value := AnyFloat(VExtended^, fvExtended);
      vtCurrency: Value := AnyFloat(VCurrency^, fvCurrency);
    else
      RefuseArgument;
    end;
  if Style in [ffGeneral, ffExponent] then
    Result := FloatText(Value, Style, Precision, 3, Settings^)
  else
    Result := FloatText(Value, Style, -1, Precision, Settings^);
end;

function TFormatter.StringField: string;
begin
  with TakeArgument^ do
    case VType of
      vtChar: Result := VChar;
      vtString: Result := VString^;
      vtPChar: Result := VPChar;
      vtAnsiString: Result := AnsiString(VAnsiString);
      vtWideChar: Result := string(VWideChar);
      vtPWideChar: Result := string(UnicodeString(VPWideChar));
      vtWideString, vtUnicodeString: Result := string(UnicodeString(VUnicodeString));
      vtVariant: Result := VVariant^;
    else
      RefuseArgument;
    end;
end;

function TFormatter.PointerField: string;
begin
  with TakeArgument^ do
    if VType = vtPointer then
      Result := HexStr(VPointer)
    else
      RefuseArgument;
end;

function TFormatter.Field: string;
var
  Width, Precision: Integer;
  ToLeft: Boolean;
  Kind: Char;
begin
  ToLeft := Skip('-');
  Width := TakeNumber(0);
  if Skip(':') then
  begin
    Next := Width;
    ToLeft := Skip('-');
    Width := TakeNumber(0);
  end;
  Precision := -1;
  if Skip('.') then
    Precision := TakeNumber(0);
  Kind := UpCase(Peek);
  Inc(At);
  case Kind of
    'D', 'U', 'X': Result := IntegerField(Kind, Precision);
    'E': Result := FloatField(ffExponent, Precision);
    'F': Result := FloatField(ffFixed, Precision);
    'G': Result := FloatField(ffGeneral, Precision);
    'M': Result := FloatField(ffCurrency, Precision);
    'N': Result := FloatField(ffNumber, Precision);
    'P': Result := PointerField;
    'S': Result := Copy(StringField, 1, Precision and MaxInt);
    '%': Result := '%';
  else
    Result := '';
  end;
  if ToLeft or (Width < 0) then
    Result := Result + StringOfChar(' ', Abs(Width) - Length(Result))
  else if Width > Length(Result) then
    Result := StringOfChar(' ', Width - Length(Result)) + Result;
end;

function TFormatter.Run: string;
var
  Mark: SizeInt;
begin
  Result := '';
  repeat
    Mark := Pos('%', Pattern, At + 1);
    if Mark = 0 then
      Exit(Result + Copy(Pattern, At + 1, Length(Pattern)));
    Result := Result + Copy(Pattern, At + 1, Mark - At - 1);
    At := Mark;
    Result := Result + Field;
  until False;
end;

function Format(const Pattern: string; const Args: array of const): string;
begin
  Result := Format(Pattern, Args, DefaultFormatSettings);
end;

function Format(const Pattern: string; const Args: array of const; const Settings: TFormatSettings): string;
var
  Formatter: TFormatter;
begin
  Formatter.Pattern := Pattern;
  Formatter.Settings := @Settings;
  Formatter.Arguments := @Args[0];
  Formatter.Count := Length(Args);
  Formatter.Next := 0;
  Formatter.At := 0;
  Result := Formatter.Run;
end;

procedure FmtStr(var Target: string; const Pattern: string; const Args: array of const);
begin
  Target := Format(Pattern, Args);
end;

function StrFmt(Buffer, Pattern: PChar; const Args: array of const): PChar;
begin
  Result := StrPCopy(Buffer, Format(Pattern, Args));
end;

function StrLFmt(Buffer: PChar; Limit: Cardinal; Pattern: PChar; const Args: array of const): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Pattern, Args), Limit);
end;

function FormatBuf(var Buffer; Room: Cardinal; const Pattern; PatternSize: Cardinal;
  const Args: array of const): Cardinal;
var
  S: string;
begin
  SetString(S, PChar(@Pattern), PatternSize);
  S := Format(S, Args);
  Result := Lesser(Length(S), Room);
  Move(Pointer(S)^, Buffer, Result);
end;

function SScanf(const S, Pattern: string; const Pointers: array of Pointer): Integer;
var
  Input, Wanted: PChar;

  function Take(const Allowed: TSysCharSet): string;
  begin
    Result := '';
    while Input^ = ' ' do
      Inc(Input);
    while Input^ in Allowed do
    begin
      Result := Result + Input^;
      Inc(Input);
    end;
  end;

  function ReadField(Target: Pointer): Boolean;
  begin
    Inc(Wanted);
    case Wanted^ of
      'd': Result := TryStrToInt(Take(['0'..'9', '+', '-']), PInteger(Target)^);
      'f': Result := TryStrToFloat(Take(['0'..'9', '+', '-', 'e', 'E', DecimalSeparator]), PExtended(Target)^);
      's':
        begin
          PString(Target)^ := Take([#1..#255] - [' ']);
          Result := PString(Target)^ <> '';
        end;
      'c':
        begin
          PChar(Target)^ := Input^;
          Result := Input^ <> #0;
          Inc(Input, Ord(Result));
        end;
    else
      Result := False;
    end;
  end;

begin
  Result := 0;
  Input := PChar(S);
  Wanted := PChar(Pattern);
  while (Result < Length(Pointers)) and (Wanted^ <> #0) do
  begin
    if Wanted^ = '%' then
    begin
      if not ReadField(Pointers[Result]) then
        Exit;
      Inc(Result);
    end
    else if Wanted^ = ' ' then
      Take([])
    else if Input^ = Wanted^ then
      Inc(Input)
    else
      Exit;
    Inc(Wanted);
  end;
end;

procedure FmtStr(var Target: string; const Pattern: string; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Target := Format(Pattern, Args, Settings);
end;

function StrFmt(Buffer, Pattern: PChar; const Args: array of const; const Settings: TFormatSettings): PChar;
begin
  Result := StrPCopy(Buffer, Format(Pattern, Args, Settings));
end;

function StrLFmt(Buffer: PChar; Limit: Cardinal; Pattern: PChar; const Args: array of const;
  const Settings: TFormatSettings): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Pattern, Args, Settings), Limit);
end;
