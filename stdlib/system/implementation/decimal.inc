{ Exact decimal numbers, through which floats are printed and parsed.

  Halving a decimal is multiplying it by five and moving the point, so one small multiplication is all the
  arithmetic there is. The longest value is the least Extended, with about 11,500 digits. }

const
  LimbDigits = 9;
  LimbBase = 1000000000;
  LimbPowers: array[0..LimbDigits] of DWord = (1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, LimbBase);
  MaxLimbs = {$ifdef FPC_HAS_TYPE_EXTENDED} 1400 {$else} 200 {$endif};

type
  { The integer in Limbs, least significant first, times 10 to the power of Scale. }
  TDecimal = record
    Count, Scale: SizeInt;
    Limbs: array[0..MaxLimbs - 1] of DWord;
    procedure Start(Value: QWord);
    procedure Carry(Value: QWord);
    procedure MultiplyAdd(Factor, Addend: DWord);
    procedure MultiplyByPowerOfTwo(Power: SizeInt);
    { How many digits stand before the point: negative below 0.1. The value must not be zero. }
    function IntegerDigits: SizeInt;
    { The digit that counts 10 to the power of Place. }
    function Digit(Place: SizeInt): Byte;
    function HasDigitsBelow(Place: SizeInt): Boolean;
    { Whether rounding to nearest, ties to even, raises the digit at Place. }
    function RoundsUp(Place: SizeInt): Boolean;
    function IntegerPart: QWord;
  end;

procedure TDecimal.Start(Value: QWord);
begin
  Count := 0;
  Scale := 0;
  Carry(Value);
end;

procedure TDecimal.Carry(Value: QWord);
begin
  while Value <> 0 do
  begin
    Limbs[Count] := Value mod LimbBase;
    Value := Value div LimbBase;
    Inc(Count);
  end;
end;

procedure TDecimal.MultiplyAdd(Factor, Addend: DWord);
var
  I: SizeInt;
  Sum, Carried: QWord;
begin
  Carried := Addend;
  for I := 0 to Count - 1 do
  begin
    Sum := QWord(Limbs[I]) * Factor + Carried;
    Carried := Sum div LimbBase;
    Limbs[I] := Sum - Carried * LimbBase;
  end;
  Carry(Carried);
end;

procedure TDecimal.MultiplyByPowerOfTwo(Power: SizeInt);
var
  Step: SizeInt;
begin
  while Power > 0 do
  begin
    Step := Lesser(Power, 31);
    MultiplyAdd(DWord(1) shl Step, 0);
    Dec(Power, Step);
  end;
  while Power < 0 do
  begin
    Step := Lesser(-Power, LimbDigits);
    MultiplyAdd(LimbPowers[Step] shr Step, 0);
    Dec(Scale, Step);
    Inc(Power, Step);
  end;
end;

function TDecimal.IntegerDigits: SizeInt;
begin
  Result := 1;
  while Limbs[Count - 1] >= LimbPowers[Result] do
    Inc(Result);
  Inc(Result, (Count - 1) * LimbDigits + Scale);
end;

function TDecimal.Digit(Place: SizeInt): Byte;
begin
  Dec(Place, Scale);
  if (Place < 0) or (Place >= Count * LimbDigits) then
    Exit(0);
  Result := Limbs[Place div LimbDigits] div LimbPowers[Place mod LimbDigits] mod 10;
end;

function TDecimal.HasDigitsBelow(Place: SizeInt): Boolean;
var
  Below: SizeInt;
begin
  for Below := Place - 1 downto Scale do
    if Digit(Below) <> 0 then
      Exit(True);
  Result := False;
end;

function TDecimal.RoundsUp(Place: SizeInt): Boolean;
begin
  if Digit(Place - 1) <> 5 then
    Exit(Digit(Place - 1) > 5);
  Result := HasDigitsBelow(Place - 1) or Odd(Digit(Place));
end;

function TDecimal.IntegerPart: QWord;
var
  Place: SizeInt;
begin
  Result := 0;
  for Place := IntegerDigits - 1 downto 0 do
    Result := Result * 10 + Digit(Place);
end;
