{ The methods of one Boolean type, TValue. }

class function THelper.Size: Integer;
begin
  Result := SizeOf(TValue);
end;

class function THelper.Parse(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function THelper.TryToParse(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function THelper.ToString(Value: Boolean; UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(Value, UseBoolStrs = TUseBoolStrs.True);
end;

function THelper.ToString(UseBoolStrs: TUseBoolStrs): string;
begin
  Result := ToString(Self, UseBoolStrs);
end;

function THelper.ToInteger: Integer;
begin
  Result := Ord(Self);
end;
