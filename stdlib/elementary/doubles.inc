{ The bits of Doubles, and special results.

  Arguments are classified by their bits, because comparing a NaN would trap. }

const
  SignBit = QWord(1) shl 63;
  InfinityBits = QWord($7FF) shl 52;
  LeastNormalBits = QWord(1) shl 52;
  { Adding it rounds to a whole number, which is then in the low bits of the sum. }
  Shifter = Double(Int64(3) shl 51);
  { Below 2^-27, X^3 / 3 is too small to change the rounding of X. }
  LinearBelow = -27;

function BitsOf(X: Double): QWord; inline;
begin
  Result := PQWord(@X)^;
end;

function DoubleOf(Bits: QWord): Double; inline;
begin
  Result := PDouble(@Bits)^;
end;

{ Ordered as the absolute values are, with NaNs last. }
function Magnitude(X: Double): QWord; inline;
begin
  Result := BitsOf(X) and not SignBit;
end;

{ -1023 for zero and subnormals, and 1024 for infinities and NaNs. }
function ExponentOf(X: Double): LongInt; inline;
begin
  Result := LongInt(BitsOf(X) shr 52) and $7FF - 1023;
end;

function IsNegative(X: Double): Boolean; inline;
begin
  Result := Int64(BitsOf(X)) < 0;
end;

function IsNan(X: Double): Boolean; inline;
begin
  Result := Magnitude(X) > InfinityBits;
end;

function IsInfinite(X: Double): Boolean; inline;
begin
  Result := Magnitude(X) = InfinityBits;
end;

{ Value, negated if Sign is negative. }
function Signed(Value, Sign: Double): Double; inline;
begin
  Result := DoubleOf(BitsOf(Value) xor BitsOf(Sign) and SignBit);
end;

{ The first 26 bits. The product of two such is exact. }
function Leading(X: Double): Double; inline;
begin
  Result := DoubleOf(BitsOf(X) and not QWord(1 shl 27 - 1));
end;

function PowerOfTwo(Power: LongInt): Double; inline;
begin
  Result := DoubleOf(QWord(DWord(Power + 1023)) shl 52);
end;

{ In two steps, as the whole factor may be no Double. Only the second can round. }
function Scaled(X: Double; Power: LongInt): Double;
begin
  Result := X * PowerOfTwo(Power div 2) * PowerOfTwo(Power - Power div 2);
end;

{ These three raise their exceptions as an operation would. The NaN has the same sign on every CPU. }

function Invalid: Double;
var
  Zero: Double = 0;
begin
  Result := Abs(Zero / Zero);
end;

function Pole(Sign: Double): Double;
var
  Zero: Double = 0;
begin
  Result := Signed(1, Sign) / Zero;
end;

function Overflow(Sign: Double): Double;
begin
  Result := Scaled(Signed(1, Sign), 2000);
end;

{ For an argument outside the function's domain, which may be a NaN. }
function Undefined(X: Double): Double;
begin
  if IsNan(X) then
    Exit(X);
  Result := Invalid;
end;
