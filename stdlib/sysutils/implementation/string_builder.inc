{ A string that grows in place. Indexes count from 0. }

procedure TBuilder.CheckRange(Index, Count: Integer);
begin
  if (Index < 0) or (Count < 0) or (Index + Count > FLength) then
    raise ERangeError.CreateFmt(SListIndexError, [Index]);
end;

function TBuilder.GetCapacity: Integer;
begin
  Result := System.Length(FData);
end;

procedure TBuilder.SetCapacity(Size: Integer);
begin
  CheckRange(0, Lesser(Size - FLength, 0));
  System.SetLength(FData, Size);
end;

procedure TBuilder.SetLength(Size: Integer);
begin
  CheckRange(0, Lesser(Size, 0));
  CheckRange(0, Lesser(FMaxCapacity - Size, 0));
  if Size > Capacity then
    Capacity := Lesser(Int64(Size) + Size div 2, FMaxCapacity);
  FLength := Size;
end;

function TBuilder.GetChar(Index: Integer): TLetter;
begin
  CheckRange(Index, 1);
  Result := FData[Index + 1];
end;

procedure TBuilder.SetChar(Index: Integer; C: TLetter);
begin
  CheckRange(Index, 1);
  FData[Index + 1] := C;
end;

constructor TBuilder.Create(ACapacity, AMaxCapacity: Integer);
begin
  FMaxCapacity := AMaxCapacity;
  Capacity := ACapacity;
end;

constructor TBuilder.Create(const Value: TText; ACapacity: Integer);
begin
  Create(ACapacity);
  Append(Value);
end;

function TBuilder.Append(const Value: TText): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: TLetter): TBuilder;
begin
  SetLength(FLength + 1);
  FData[FLength] := Value;
  Result := Self;
end;

function TBuilder.Append(Value: TLetter; Count: Integer): TBuilder;
var
  I: Integer;
begin
  for I := 1 to Count do
    Append(Value);
  Result := Self;
end;

function TBuilder.Append(const Value: TText; Index, Count: Integer): TBuilder;
begin
  Result := Append(Copy(Value, Index + 1, Count));
end;

function TBuilder.Append(Value: Int64): TBuilder;
begin
  Result := Append(TText(IntToStr(Value)));
end;

function TBuilder.Append(Value: Double): TBuilder;
begin
  Result := Append(TText(FloatToStr(Value)));
end;

function TBuilder.Append(Value: Boolean): TBuilder;
begin
  Result := Append(TText(BoolToStr(Value, True)));
end;

function TBuilder.Append(Value: TObject): TBuilder;
begin
  Result := Append(TText(Value.ToString));
end;

function TBuilder.Append(const Pattern: TText; const Args: array of const): TBuilder;
begin
  Result := Append(TText(Format(string(Pattern), Args)));
end;

function TBuilder.AppendFormat(const Pattern: TText; const Args: array of const): TBuilder;
begin
  Result := Append(Pattern, Args);
end;

function TBuilder.AppendLine(const Value: TText): TBuilder;
begin
  Result := Append(Value).Append(sLineBreak);
end;

function TBuilder.Insert(Index: Integer; const Value: TText): TBuilder;
var
  Size: Integer;
begin
  CheckRange(Index, 0);
  Size := System.Length(Value);
  SetLength(FLength + Size);
  if Size > 0 then
  begin
    Move(FData[Index + 1], (@FData[Index + 1] + Size * SizeOf(TLetter))^, (FLength - Size - Index) * SizeOf(TLetter));
    Move(Value[1], FData[Index + 1], Size * SizeOf(TLetter));
  end;
  Result := Self;
end;

function TBuilder.Remove(Index, Count: Integer): TBuilder;
begin
  CheckRange(Index, Count);
  Delete(FData, Index + 1, Count);
  Dec(FLength, Count);
  Result := Self;
end;

function TBuilder.Replace(const Old, New: TText): TBuilder;
begin
  FData := StringReplace(ToString, Old, New, [rfReplaceAll]);
  FLength := System.Length(FData);
  Result := Self;
end;

procedure TBuilder.Clear;
begin
  FLength := 0;
end;

function TBuilder.ToString: TText;
begin
  Result := ToString(0, FLength);
end;

function TBuilder.ToString(Index, Count: Integer): TText;
begin
  CheckRange(Index, Count);
  Result := Copy(FData, Index + 1, Count);
end;

function TBuilder.Append(Value: QWord): TBuilder;
begin
  Result := Append(TText(IntToStr(Value)));
end;

function TBuilder.Append(Value: Currency): TBuilder;
begin
  Result := Append(TText(CurrToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: TText; Count: Integer): TBuilder;
var
  I: Integer;
begin
  for I := 1 to Count do
    Insert(Index, Value);
  Result := Self;
end;

function TBuilder.Insert(Index: Integer; Value: Int64): TBuilder;
begin
  Result := Insert(Index, TText(IntToStr(Value)));
end;

function TBuilder.Replace(const Old, New: TText; Index, Count: Integer): TBuilder;
var
  Part: TText;
begin
  Part := StringReplace(ToString(Index, Count), Old, New, [rfReplaceAll]);
  Result := Remove(Index, Count).Insert(Index, Part);
end;

function TBuilder.EnsureCapacity(Size: Integer): Integer;
begin
  if Size > Capacity then
    Capacity := Size;
  Result := Capacity;
end;

procedure TBuilder.CopyTo(Index: Integer; var Target: array of TLetter; TargetIndex, Count: Integer);
var
  I: Integer;
begin
  CheckRange(Index, Count);
  CheckRange(0, Lesser(Lesser(TargetIndex, System.Length(Target) - TargetIndex - Count), 0));
  for I := 0 to Count - 1 do
    Target[TargetIndex + I] := FData[Index + I + 1];
end;
