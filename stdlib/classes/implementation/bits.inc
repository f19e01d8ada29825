{ An array of bits that grows when one past its end is set. }

procedure TBits.SetSize(Value: LongInt);
begin
  if Value < 0 then
    raise EBitsError.CreateFmt(SBitsIndexError, [Value]);
  SetLength(FBytes, (Int64(Value) + 7) div 8);
  if Value mod 8 <> 0 then
    FBytes[High(FBytes)] := FBytes[High(FBytes)] and (1 shl (Value mod 8) - 1);
  FSize := Value;
end;

procedure TBits.SetBit(Index: LongInt; Value: Boolean);
begin
  if Index >= FSize then
    Grow(Index + 1);
  if Get(Index) <> Value then
    FBytes[Index shr 3] := FBytes[Index shr 3] xor (1 shl (Index and 7));
end;

function TBits.Has(Index: LongInt): Boolean;
begin
  Result := (Index < FSize) and Get(Index);
end;

function TBits.Search(Step: LongInt): LongInt;
begin
  repeat
    Inc(FFound, Step);
    if (FFound < 0) or (FFound >= FSize) then
      FFound := -1;
  until (FFound = -1) or (Get(FFound) = FWanted);
  Result := FFound;
end;

constructor TBits.Create(ASize: LongInt);
begin
  SetSize(ASize);
  FFound := -1;
end;

function TBits.Get(Index: LongInt): Boolean;
begin
  if (Index < 0) or (Index >= FSize) then
    raise EBitsError.CreateFmt(SBitsIndexError, [Index]);
  Result := Odd(FBytes[Index shr 3] shr (Index and 7));
end;

procedure TBits.SetOn(Index: LongInt);
begin
  SetBit(Index, True);
end;

procedure TBits.Clear(Index: LongInt);
begin
  SetBit(Index, False);
end;

procedure TBits.ClearAll;
begin
  FillChar(Pointer(FBytes)^, Length(FBytes), 0);
end;

procedure TBits.Grow(ASize: LongInt);
begin
  if ASize > FSize then
    SetSize(ASize);
end;

procedure TBits.AndBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to FSize - 1 do
    Bits[I] := Bits[I] and Other.Has(I);
end;

procedure TBits.OrBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to Other.Size - 1 do
    Bits[I] := Has(I) or Other[I];
end;

procedure TBits.XorBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to Other.Size - 1 do
    Bits[I] := Has(I) xor Other[I];
end;

procedure TBits.NotBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to FSize - 1 do
    Bits[I] := Bits[I] and not Other.Has(I);
end;

function TBits.Equals(Other: TObject): Boolean;
var
  I: LongInt;
begin
  Result := Other is TBits;
  if Result then
    for I := 0 to FSize + TBits(Other).Size do
      Result := Result and (Has(I) = TBits(Other).Has(I));
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  Get(Index);
  FFound := Index;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FWanted := State;
  FFound := -1;
  Result := Search(1);
end;

function TBits.FindNextBit: LongInt;
begin
  if FFound >= 0 then
    Search(1);
  Result := FFound;
end;

function TBits.FindPrevBit: LongInt;
begin
  Result := Search(-1);
end;

function TBits.OpenBit: LongInt;
begin
  Result := 0;
  while Has(Result) do
    Inc(Result);
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FBytes := Copy(Other.FBytes);
  FSize := Other.FSize;
end;
