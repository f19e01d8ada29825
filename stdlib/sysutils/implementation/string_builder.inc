{ A string that grows in place. Indexes count from 0. }

procedure TStringBuilder.CheckRange(Index, Count: Integer);
begin
  if (Index < 0) or (Count < 0) or (Index + Count > FLength) then
    raise ERangeError.CreateFmt(SListIndexError, [Index]);
end;

function TStringBuilder.GetCapacity: Integer;
begin
  Result := System.Length(FData);
end;

procedure TStringBuilder.SetCapacity(Size: Integer);
begin
  CheckRange(0, Lesser(Size - FLength, 0));
  System.SetLength(FData, Size);
end;

procedure TStringBuilder.SetLength(Size: Integer);
begin
  CheckRange(0, Lesser(Size, 0));
  if Size > Capacity then
    Capacity := Size + Size div 2;
  FLength := Size;
end;

function TStringBuilder.GetChar(Index: Integer): Char;
begin
  CheckRange(Index, 1);
  Result := FData[Index + 1];
end;

procedure TStringBuilder.SetChar(Index: Integer; C: Char);
begin
  CheckRange(Index, 1);
  FData[Index + 1] := C;
end;

constructor TStringBuilder.Create(ACapacity: Integer);
begin
  Capacity := ACapacity;
end;

constructor TStringBuilder.Create(const Value: AnsiString);
begin
  Append(Value);
end;

function TStringBuilder.Append(const Value: AnsiString): TStringBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TStringBuilder.Append(Value: Char): TStringBuilder;
begin
  SetLength(FLength + 1);
  FData[FLength] := Value;
  Result := Self;
end;

function TStringBuilder.Append(Value: Char; Count: Integer): TStringBuilder;
begin
  Result := Append(StringOfChar(Value, Count));
end;

function TStringBuilder.Append(const Value: AnsiString; Index, Count: Integer): TStringBuilder;
begin
  Result := Append(Copy(Value, Index + 1, Count));
end;

function TStringBuilder.Append(Value: Int64): TStringBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TStringBuilder.Append(Value: Double): TStringBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TStringBuilder.Append(Value: Boolean): TStringBuilder;
begin
  Result := Append(BoolToStr(Value, True));
end;

function TStringBuilder.Append(Value: TObject): TStringBuilder;
begin
  Result := Append(Value.ToString);
end;

function TStringBuilder.Append(const Pattern: AnsiString; const Args: array of const): TStringBuilder;
begin
  Result := Append(Format(Pattern, Args));
end;

function TStringBuilder.AppendFormat(const Pattern: AnsiString; const Args: array of const): TStringBuilder;
begin
  Result := Append(Pattern, Args);
end;

function TStringBuilder.AppendLine(const Value: AnsiString): TStringBuilder;
begin
  Result := Append(Value).Append(sLineBreak);
end;

function TStringBuilder.Insert(Index: Integer; const Value: AnsiString): TStringBuilder;
var
  Size: Integer;
begin
  CheckRange(Index, 0);
  Size := System.Length(Value);
  SetLength(FLength + Size);
  Move(PChar(FData)[Index], PChar(FData)[Index + Size], FLength - Size - Index);
  Move(Pointer(Value)^, PChar(FData)[Index], Size);
  Result := Self;
end;

function TStringBuilder.Remove(Index, Count: Integer): TStringBuilder;
begin
  CheckRange(Index, Count);
  Delete(FData, Index + 1, Count);
  Dec(FLength, Count);
  Result := Self;
end;

function TStringBuilder.Replace(const Old, New: AnsiString): TStringBuilder;
begin
  FData := StringReplace(ToString, Old, New, [rfReplaceAll]);
  FLength := System.Length(FData);
  Result := Self;
end;

procedure TStringBuilder.Clear;
begin
  FLength := 0;
end;

function TStringBuilder.ToString: AnsiString;
begin
  Result := ToString(0, FLength);
end;

function TStringBuilder.ToString(Index, Count: Integer): AnsiString;
begin
  CheckRange(Index, Count);
  Result := Copy(FData, Index + 1, Count);
end;
