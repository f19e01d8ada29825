{ Integers and Booleans to text and back. }

function IntToStr(Value: LongInt): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: Int64): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: Cardinal): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function IntToHex(Value: QWord; Digits: Integer): string;
begin
  Result := HexStr(Value, BsrQWord(Value or 1) div 4 + 1);
  Result := StringOfChar('0', Digits - Length(Result)) +
    Result;
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: Integer; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

function IntToHex(Value: Int8): string;
begin
  Result := HexStr(Int64(Value), 2);
end;

function IntToHex(Value: UInt8): string;
begin
  Result := HexStr(Int64(Value), 2);
end;

function IntToHex(Value: Int16): string;
begin
  Result := HexStr(Int64(Value), 4);
end;

function IntToHex(Value: UInt16): string;
begin
  Result := HexStr(Int64(Value), 4);
end;

function IntToHex(Value: Int32): string;
begin
  Result := HexStr(Int64(Value), 8);
end;

function IntToHex(Value: UInt32): string;
begin
  Result := HexStr(Int64(Value), 8);
end;

function IntToHex(Value: Int64): string;
begin
  Result := HexStr(Int64(Value), 16);
end;

function IntToHex(Value: UInt64): string;
begin
  Result := HexStr(Int64(Value), 16);
end;

function TryStrToInt(const S: string; out Value: LongInt): Boolean;
var
  Code: SizeInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt(const S: string): LongInt;
begin
  if not TryStrToInt(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToIntDef(const S: string; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
var
  Code: SizeInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function TryStrToDWord(const S: string; out Value: DWord): Boolean;
var
  Wide: QWord;
begin
  Result := TryStrToQWord(S, Wide) and (Wide <= High(DWord));
  Value := DWord(Wide);
end;

function StrToDWord(const S: string): DWord;
begin
  if not TryStrToDWord(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToDWordDef(const S: string; Default: DWord): DWord;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
var
  Code: SizeInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function StrToUInt(const S: string): Cardinal;
begin
  if not TryStrToUInt(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
begin
  if not TryStrToUInt(S, Result) then
    Result := Default;
end;

function TryStrToUInt64(const S: string; out Value: UInt64): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToUInt64(const S: string): UInt64;
begin
  if not TryStrToUInt64(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToUInt64Def(const S: string; Default: UInt64): UInt64;
begin
  if not TryStrToUInt64(S, Result) then
    Result := Default;
end;

function BoolName(const Names: array of string; const Default: string): string;
begin
  if Length(Names) = 0 then
    Exit(Default);
  Result := Names[0];
end;

function IsBoolName(const S: string; const Names: array of string; const Default: string): Boolean;
var
  Name: string;
begin
  Result := (Length(Names) = 0) and SameText(S, Default);
  for Name in Names do
    Result := Result or SameText(S, Name);
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): string;
begin
  if UseBoolStrs then
    Result := BoolToStr(B, BoolName(TrueBoolStrs, 'True'), BoolName(FalseBoolStrs, 'False'))
  else
    Result := BoolToStr(B, '-1', '0');
end;

function BoolToStr(B: Boolean; const WhenTrue, WhenFalse: string): string;
begin
  if B then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value, DefaultFormatSettings);
end;

function TryStrToBool(const S: string; out Value: Boolean; const Settings: TFormatSettings): Boolean;
var
  Number: Extended;
begin
  Result := TryStrToFloat(S, Number, Settings) or TryStrToFloat(S, Number);
  if Result then
    Value := Number <> 0
  else
  begin
    Value := IsBoolName(S, TrueBoolStrs, 'True');
    Result := Value or IsBoolName(S, FalseBoolStrs, 'False');
  end;
end;

function StrToBool(const S: string): Boolean;
begin
  Result := StrToBool(S, DefaultFormatSettings);
end;

function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    ConvertError(SInvalidBoolean, S);
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  if not TryStrToBool(S, Result) then
    Result := Default;
end;

function BCDToInt(Value: Integer): Integer;
begin
  if not TryStrToInt(IntToHex(Value, 1), Result) then
    raise EConvertError.CreateFmt(SInvalidBCD, [Value]);
end;
