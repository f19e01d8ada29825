{ The methods of one float type, TValue, whose bits TParts describes. }

function THelper.GetSign: Boolean;
begin
  Result := TParts(Self).Sign;
end;

procedure THelper.SetSign(Negative: Boolean);
begin
  TParts(Self).Sign := Negative;
end;

function THelper.GetExp: QWord;
begin
  Result := TParts(Self).Exp;
end;

procedure THelper.SetExp(Biased: QWord);
begin
  TParts(Self).Exp := Biased;
end;

function THelper.GetFrac: QWord;
begin
  Result := TParts(Self).Frac;
end;

procedure THelper.SetFrac(Bits: QWord);
begin
  TParts(Self).Frac := Bits;
end;

function THelper.GetByte(Index: Cardinal): Byte;
begin
  Result := TParts(Self).Bytes[Index];
end;

procedure THelper.SetByte(Index: Cardinal; Value: Byte);
begin
  TParts(Self).Bytes[Index] := Value;
end;

function THelper.GetWord(Index: Cardinal): Word;
begin
  Result := TParts(Self).Words[Index];
end;

procedure THelper.SetWord(Index: Cardinal; Value: Word);
begin
  TParts(Self).Words[Index] := Value;
end;

class function THelper.Size: Integer;
begin
  Result := SizeOf(TValue);
end;

class function THelper.Parse(const S: string): TValue;
begin
  Result := Parse(S, DefaultFormatSettings);
end;

class function THelper.Parse(const S: string; const Settings: TFormatSettings): TValue;
begin
  { StrToFloat would round twice, but it has the exception. }
  if not TryStrToFloat(S, Result, Settings) then
    StrToFloat(S, Settings);
end;

class function THelper.TryParse(const S: string; out Value: TValue): Boolean;
begin
  Result := TryStrToFloat(S, Value);
end;

class function THelper.TryParse(const S: string; out Value: TValue; const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings);
end;

class function THelper.IsNan(Value: TValue): Boolean;
begin
  Result := Value.SpecialType = fsNaN;
end;

class function THelper.IsInfinity(Value: TValue): Boolean;
begin
  Result := Value.SpecialType in [fsInf, fsNInf];
end;

class function THelper.IsNegativeInfinity(Value: TValue): Boolean;
begin
  Result := Value.SpecialType = fsNInf;
end;

class function THelper.IsPositiveInfinity(Value: TValue): Boolean;
begin
  Result := Value.SpecialType = fsInf;
end;

class function THelper.ToString(Value: TValue): string;
begin
  Result := FloatToStr(Value);
end;

class function THelper.ToString(Value: TValue; const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Value, Settings);
end;

class function THelper.ToString(Value: TValue; Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits);
end;

class function THelper.ToString(Value: TValue; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, Style, Precision, Digits, Settings);
end;

function THelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function THelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function THelper.ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Style, Precision, Digits);
end;

function THelper.ToString(Style: TFloatFormat; Precision, Digits: Integer; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Self, Style, Precision, Digits, Settings);
end;

function THelper.IsNan: Boolean;
begin
  Result := IsNan(Self);
end;

function THelper.IsInfinity: Boolean;
begin
  Result := IsInfinity(Self);
end;

function THelper.IsNegativeInfinity: Boolean;
begin
  Result := IsNegativeInfinity(Self);
end;

function THelper.IsPositiveInfinity: Boolean;
begin
  Result := IsPositiveInfinity(Self);
end;

function THelper.SpecialType: TFloatSpecial;
begin
  Result := TParts(Self).SpecialType;
end;

function THelper.Exponent: Integer;
begin
  Result := TParts(Self).Exponent;
end;

function THelper.Fraction: Extended;
begin
  Result := TParts(Self).Fraction;
end;

function THelper.Mantissa: QWord;
begin
  Result := TParts(Self).Mantissa(True);
end;

procedure THelper.BuildUp(Negative: Boolean; Bits: QWord; Power: Integer);
begin
  TParts(Self).BuildUp(Negative, Bits, Power);
end;
