{ Exact reduction of an angle, however large it is. }

{ Gives Turns the fraction of the whole turns in Significand times 2 to the power of Exponent radians. Of the bits of
  1 / 2pi in Table, those before the window only add whole turns, and those after it change the last 64 bits at most. }
procedure CountTurns(Significand: QWord; Exponent: LongInt; const Table: array of DWord; out Turns: array of DWord);
var
  Window, Half, I: LongInt;
  Carried: QWord;
begin
  Window := 32 * (Length(Table) - Length(Turns)) - Exponent;
  FillChar(Turns[0], Length(Turns) * SizeOf(DWord), 0);
  for Half := 0 to 1 do
  begin
    Carried := 0;
    for I := Half to High(Turns) do
    begin
      Carried := Carried shr 32 + Turns[I] + QWord(DWord(Significand)) * BitsAt(Table, Window + 32 * (I - Half));
      Turns[I] := DWord(Carried);
    end;
    Significand := Significand shr 32;
  end;
end;

{ Takes the nearest multiple of 2^-Bits out of Turns, and returns it. Turns becomes the distance from there. }
function TakeSteps(var Turns: array of DWord; Bits: LongInt; out IsShort: Boolean): LongInt;
var
  I: LongInt;
begin
  Result := DWord(Turns[High(Turns)] + DWord(1) shl (31 - Bits)) shr (32 - Bits);
  Dec(Turns[High(Turns)], DWord(Result) shl (32 - Bits));
  IsShort := LongInt(Turns[High(Turns)]) < 0;
  if IsShort then
    for I := 0 to High(Turns) do
      Turns[I] := not Turns[I];
end;

procedure CountTurns(X: Double; out Turns: array of DWord);
var
  Exponent: LongInt;
  Significand: QWord;
begin
  Significand := SignificandOf(X, Exponent);
  CountTurns(Significand, Exponent, TurnsPerRadian, Turns);
end;
