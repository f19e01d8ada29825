{ Whole numbers from floats, remainders, and the parts of a float. }

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X);
  Dec(Result, Ord(Result > X));
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Ord(Result < X));
end;

function Floor(X: Float): Integer;
begin
  Result := Floor64(X);
end;

function Ceil(X: Float): Integer;
begin
  Result := Ceil64(X);
end;

function RoundTo(const Value: Double; const Digits: TRoundToRange): Double;
var
  Step: Double;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function RoundTo(const Value: Extended; const Digits: TRoundToRange): Extended;
begin
  Result := Round(Value / IntPower(10, Digits)) * IntPower(10, Digits);
end;

{$endif}

function SimpleRoundTo(const Value: Double; const Digits: TRoundToRange): Double;
var
  Scale: Double;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(Value * Scale + 0.5 * Sign(Value)) / Scale;
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function SimpleRoundTo(const Value: Extended; const Digits: TRoundToRange): Extended;
begin
  Result := Int(Value * IntPower(10, -Digits) + 0.5 * Sign(Value)) / IntPower(10, -Digits);
end;

{$endif}

function FMod(const A, B: Float): Float;
begin
  Result := A - B * Int(A / B);
end;

operator mod(const A, B: Float): Float;
begin
  Result := FMod(A, B);
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: DWord; var Quotient, Remainder: DWord);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: LongInt; var Quotient, Remainder: LongInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure Frexp(X: Float; var Mantissa: Float; var Exponent: Integer);
begin
  Exponent := 0;
  if (X <> 0) and not IsInfinite(X) then
    Exponent := Floor(Log2(Abs(X)));
  Mantissa := Ldexp(X, -Exponent);
  while (Abs(Mantissa) >= 1) and not IsInfinite(X) do
  begin
    Mantissa := Mantissa / 2;
    Inc(Exponent);
  end;
end;

function Ldexp(X: Float; const Exponent: Integer): Float;
begin
  Result := X * IntPower(2, Exponent div 2) * IntPower(2, Exponent - Exponent div 2);
end;
