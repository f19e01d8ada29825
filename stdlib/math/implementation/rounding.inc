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

function RoundTo(const Value: Single; const Digits: TRoundToRange): Single;
var
  Step: Single;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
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

function SimpleRoundTo(const Value: Single; const Digits: TRoundToRange): Single;
var
  Scale: Single;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(Value * Scale + 0.5 * Sign(Value)) / Scale;
end;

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
const
  BiasOfHalf = {$ifdef FPC_HAS_TYPE_EXTENDED} 16382 {$else} 1022 {$endif};
var
  Parts: {$ifdef FPC_HAS_TYPE_EXTENDED} TExtended80Rec {$else} TDoubleRec {$endif} absolute Mantissa;
begin
  Mantissa := X;
  Exponent := 0;
  if IsNan(X) or IsInfinite(X) or (X = 0) then
    Exit;
  if Parts.Exp = 0 then
  begin
    Exponent := -64;
    Mantissa := X * IntPower(2, 64);
  end;
  Inc(Exponent, Integer(Parts.Exp) - BiasOfHalf);
  Parts.Exp := BiasOfHalf;
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

procedure Frexp(X: Double; var Mantissa: Double; var Exponent: Integer);
var
  Wide: Float = 0;
begin
  Frexp(Float(X), Wide, Exponent);
  Mantissa := Wide;
end;

{$endif}

procedure Frexp(X: Single; var Mantissa: Single; var Exponent: Integer);
var
  Wide: Float = 0;
begin
  Frexp(Float(X), Wide, Exponent);
  Mantissa := Wide;
end;

{ In two steps, as the power alone may overflow where the product does not. Only the second can round. }
function Ldexp(X: Float; const Exponent: Integer): Float;
const
  OutOfRange = {$ifdef FPC_HAS_TYPE_EXTENDED} 16500 {$else} 1100 {$endif};
var
  Power: Integer = 0;
begin
  Result := 0;
  Frexp(X, Result, Power);
  Power := EnsureRange(Int64(Power) + Exponent, Int64(-OutOfRange), Int64(OutOfRange));
  Result := Result * IntPower(2, Power div 2) * IntPower(2, Power - Power div 2);
end;
