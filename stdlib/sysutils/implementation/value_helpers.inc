{ The methods of numbers, Booleans and GUIDs. }

class function TByteHelper.Parse(const S: string): Byte;
begin
  Result := StrToInt(S);
end;

class function TByteHelper.Size: Integer;
begin
  Result := SizeOf(Byte);
end;

function TByteHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TByteHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TByteHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TByteHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TShortIntHelper.Parse(const S: string): ShortInt;
begin
  Result := StrToInt(S);
end;

class function TShortIntHelper.Size: Integer;
begin
  Result := SizeOf(ShortInt);
end;

function TShortIntHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TShortIntHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TShortIntHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TShortIntHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TWordHelper.Parse(const S: string): Word;
begin
  Result := StrToInt(S);
end;

class function TWordHelper.Size: Integer;
begin
  Result := SizeOf(Word);
end;

function TWordHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TWordHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TWordHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TWordHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TSmallIntHelper.Parse(const S: string): SmallInt;
begin
  Result := StrToInt(S);
end;

class function TSmallIntHelper.Size: Integer;
begin
  Result := SizeOf(SmallInt);
end;

function TSmallIntHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TSmallIntHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TSmallIntHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TSmallIntHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TCardinalHelper.Parse(const S: string): Cardinal;
begin
  Result := StrToDWord(S);
end;

class function TCardinalHelper.Size: Integer;
begin
  Result := SizeOf(Cardinal);
end;

function TCardinalHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TCardinalHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TCardinalHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TCardinalHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TIntegerHelper.Parse(const S: string): Integer;
begin
  Result := StrToInt(S);
end;

class function TIntegerHelper.Size: Integer;
begin
  Result := SizeOf(Integer);
end;

function TIntegerHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TIntegerHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TIntegerHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TIntegerHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TInt64Helper.Parse(const S: string): Int64;
begin
  Result := StrToInt64(S);
end;

class function TInt64Helper.Size: Integer;
begin
  Result := SizeOf(Int64);
end;

function TInt64Helper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TInt64Helper.ToDouble: Double;
begin
  Result := Self;
end;

function TInt64Helper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TInt64Helper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TQWordHelper.Parse(const S: string): QWord;
begin
  Result := StrToQWord(S);
end;

class function TQWordHelper.Size: Integer;
begin
  Result := SizeOf(QWord);
end;

function TQWordHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TQWordHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TQWordHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TQWordHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TSingleHelper.Parse(const S: string): Single;
begin
  Result := StrToFloat(S);
end;

function TSingleHelper.IsNan: Boolean;
begin
  Result := TSingleRec(Self).SpecialType = fsNaN;
end;

function TSingleHelper.IsInfinity: Boolean;
begin
  Result := TSingleRec(Self).SpecialType in [fsInf, fsNInf];
end;

function TSingleHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TSingleHelper.ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Style, Precision, Digits);
end;

class function TDoubleHelper.Parse(const S: string): Double;
begin
  Result := StrToFloat(S);
end;

function TDoubleHelper.IsNan: Boolean;
begin
  Result := TDoubleRec(Self).SpecialType = fsNaN;
end;

function TDoubleHelper.IsInfinity: Boolean;
begin
  Result := TDoubleRec(Self).SpecialType in [fsInf, fsNInf];
end;

function TDoubleHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TDoubleHelper.ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Style, Precision, Digits);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

class function TExtendedHelper.Parse(const S: string): Extended;
begin
  Result := StrToFloat(S);
end;

function TExtendedHelper.IsNan: Boolean;
begin
  Result := TExtended80Rec(Self).SpecialType = fsNaN;
end;

function TExtendedHelper.IsInfinity: Boolean;
begin
  Result := TExtended80Rec(Self).SpecialType in [fsInf, fsNInf];
end;

function TExtendedHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TExtendedHelper.ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Style, Precision, Digits);
end;

{$endif}

class function TBooleanHelper.Parse(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

function TBooleanHelper.ToInteger: Integer;
begin
  Result := Ord(Self);
end;

function TBooleanHelper.ToString(UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(Self, UseBoolStrs = TUseBoolStrs.True);
end;

class function TGuidHelper.Create(const S: string): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CheckOSError(CreateGUID(Result));
end;

function TGuidHelper.ToString(SkipBraces: Boolean): string;
begin
  Result := Copy(GUIDToString(Self), 1 + Ord(SkipBraces), 38 - 2 * Ord(SkipBraces));
end;
