{ The methods of one integer type, TValue. }

class function THelper.Parse(const S: string): TValue;
begin
  if not TryParse(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

class function THelper.TryParse(const S: string; out Value: TValue): Boolean;
var
  Fault: Integer;
begin
  Val(S, Value, Fault);
  Result := Fault = 0;
end;

class function THelper.Size: Integer;
begin
  Result := SizeOf(TValue);
end;

class function THelper.ToString(Value: TValue): string;
begin
  Result := IntToStr(Value);
end;

function THelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToSingle: Single;
begin
  Result := Self;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

function THelper.ToExtended: Extended;
begin
  Result := Self;
end;

function THelper.ToBinString: string;
begin
  Result := BinStr(Self, 8 * SizeOf(TValue));
end;

function THelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function THelper.TestBit(Index: Byte): Boolean;
begin
  Result := Odd(Self shr Index);
end;

function THelper.ToggleBit(Index: Byte): TValue;
begin
  Self := TValue(Self xor TValue(QWord(1) shl Index));
  Result := Self;
end;

function THelper.SetBit(Index: Byte): TValue;
begin
  if not TestBit(Index) then
    ToggleBit(Index);
  Result := Self;
end;

function THelper.ClearBit(Index: Byte): TValue;
begin
  if TestBit(Index) then
    ToggleBit(Index);
  Result := Self;
end;
