{ Integers of 128 bits. }

type
  TWide = record
    Low, High: QWord;
  end;

  { In the order of the compiler's operations. }
  TOperation = (opAdd, opSub, opMul, opDiv, opRem, opAnd, opOr, opXor, opShl, opShr);

const
  SignBit = QWord(1) shl 63;

function Wide(Low, High: QWord): TWide; inline;
begin
  Result.Low := Low;
  Result.High := High;
end;

function IsNegative(const A: TWide): Boolean; inline;
begin
  Result := Int64(A.High) < 0;
end;

function Compare(constref A, B: TWide; IsSigned: Boolean): LongInt; public name 'pxx_values_compare';
begin
  if A.High = B.High then
    Exit(Ord(A.Low > B.Low) - Ord(A.Low < B.Low));
  Result := 2 * Ord((A.High > B.High) <> (IsSigned and (IsNegative(A) <> IsNegative(B)))) - 1;
end;

function Sum(const A, B: TWide): TWide;
begin
  Result := Wide(A.Low + B.Low, A.High + B.High + QWord(Ord(A.Low + B.Low < A.Low)));
end;

function Negated(const A: TWide; IsWanted: Boolean = True): TWide;
begin
  if IsWanted then
    Exit(Sum(Wide(not A.Low, not A.High), Wide(1, 0)));
  Result := A;
end;

function Raised(const A: TWide; Count: Byte): TWide;
begin
  if Count >= 64 then
    Exit(Wide(0, A.Low shl (Count - 64)));
  Result := Wide(A.Low shl Count, A.High shl Count or A.Low shr 1 shr (63 - Count));
end;

{ Fill is what comes in from above. }
function Lowered(const A: TWide; Count: Byte; Fill: QWord = 0): TWide;
begin
  if Count >= 64 then
    Exit(Lowered(Wide(A.High, Fill), Count - 64, Fill));
  Result := Wide(A.Low shr Count or A.High shl 1 shl (63 - Count), A.High shr Count or Fill shl 1 shl (63 - Count));
end;

function WholeProduct(A, B: QWord): TWide;
begin
  Result := Wide(QWord(Lo(A)) * Lo(B), QWord(Hi(A)) * Hi(B));
  Result := Sum(Result, Raised(Sum(Wide(QWord(Lo(A)) * Hi(B), 0), Wide(QWord(Hi(A)) * Lo(B), 0)), 32));
end;

{ Of unsigned numbers. }
function Product(const A, B: TWide; out Overflows: Boolean): TWide;
var
  Across: TWide;
begin
  Across := Sum(WholeProduct(A.Low, B.High), WholeProduct(A.High, B.Low));
  Result := Sum(WholeProduct(A.Low, B.Low), Wide(0, Across.Low));
  Overflows := (A.High <> 0) and (B.High <> 0) or (Across.High <> 0) or (Result.High < Across.Low);
end;

{ Of unsigned numbers. Leaves the remainder in Rest. }
function Quotient(var Rest: TWide; const Divisor: TWide): TWide;
var
  Shift: Byte;
begin
  Result := Wide(0, 0);
  if Rest.High or Divisor.High = 0 then
  begin
    Result.Low := Rest.Low div Divisor.Low;
    Rest.Low := Rest.Low mod Divisor.Low;
    Exit;
  end;
  for Shift := 127 downto 0 do
    if Compare(Lowered(Rest, Shift), Divisor, False) >= 0 then
    begin
      Rest := Sum(Rest, Negated(Raised(Divisor, Shift)));
      Result := Sum(Result, Raised(Wide(1, 0), Shift));
    end;
end;

{ Changes A, and tells whether a sum, difference or product overflowed. }
function Operate(Operation: TOperation; var A: TWide; constref B: TWide; IsSigned: Boolean): Boolean;
  public name 'pxx_values_operate';
var
  Old: TWide;
  LeftIsNegative, RightIsNegative: Boolean;
begin
  Result := False;
  Old := A;
  LeftIsNegative := IsSigned and IsNegative(A);
  RightIsNegative := IsSigned and IsNegative(B);
  case Operation of
    opAdd:
      begin
        A := Sum(Old, B);
        Result := (Compare(A, Old, IsSigned) < 0) <> RightIsNegative;
      end;
    opSub:
      begin
        A := Sum(Old, Negated(B));
        Result := (Compare(A, Old, IsSigned) > 0) <> RightIsNegative;
      end;
    opMul:
      begin
        Old := Product(Negated(A, LeftIsNegative), Negated(B, RightIsNegative), Result);
        A := Negated(Old, LeftIsNegative <> RightIsNegative);
        if IsSigned and IsNegative(Old) then
          Result := Result or (LeftIsNegative = RightIsNegative) or (Old <> Wide(0, SignBit));
      end;
    opDiv, opRem:
      begin
        Old := Negated(A, LeftIsNegative);
        A := Negated(Quotient(Old, Negated(B, RightIsNegative)), LeftIsNegative <> RightIsNegative);
        if Operation = opRem then
          A := Negated(Old, LeftIsNegative);
      end;
    opAnd: A := Wide(Old.Low and B.Low, Old.High and B.High);
    opOr: A := Wide(Old.Low or B.Low, Old.High or B.High);
    opXor: A := Wide(Old.Low xor B.Low, Old.High xor B.High);
    opShl: A := Raised(Old, B.Low);
    opShr: A := Lowered(Old, B.Low, QWord(-Int64(Ord(LeftIsNegative))));
  end;
end;

{ The bits that are shifted out leave a mark in the last, so that it is rounded once. }
function ToReal(constref A: TWide; IsSigned: Boolean): Double; public name 'pxx_values_to_real';
var
  Size: TWide;
  Low: Double;
begin
  Size := Negated(A, IsSigned and IsNegative(A));
  Result := 1 - 2 * Ord(IsSigned and IsNegative(A));
  while Size.High <> 0 do
  begin
    Size := Lowered(Wide(Size.Low or (Size.Low and 1) shl 1, Size.High), 1);
    Result := Result + Result;
  end;
  Low := Size.Low;
  Result := Result * Low;
end;

procedure FromReal(Value: Double; out A: TWide; IsSigned: Boolean); public name 'pxx_values_from_real';
var
  Exponent: LongInt;
begin
  Exponent := LongInt(PQWord(@Value)^ shr 52 and $7FF) - 1023;
  A := Wide(0, 0);
  if (Value <> Value) or (Exponent < 0) or (Value < 0) and not IsSigned then
    Exit;
  if Exponent >= 128 - Ord(IsSigned) then
    A := Sum(Lowered(Negated(Wide(1, 0)), Ord(IsSigned)), Wide(Ord(Value < 0), 0))
  else
    A := Negated(Lowered(Wide(0, PQWord(@Value)^ shl 11 or SignBit), 127 - Exponent), Value < 0);
end;
