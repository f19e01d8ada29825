{ except: wasm32 because it rounds only to the nearest }
{ A million seeded pairs go through every float operation. The expected digests are those of an x86 processor, which
  runs this too, so a target with soft floats is held to the hardware's bits. }
program FloatArithmetic;

uses
  Math;

const
  CasesInMode = 250000;

type
  TOperation = (Add, Subtract, Multiply, Divide, Root, Compare, Resize, FromSigned, FromUnsigned, Truncate, RoundOff);

var
  Seed: QWord = 20261226;
  Digests: array[TOperation, Boolean] of QWord;

function Next: QWord;
begin
  Seed := Seed xor (Seed shl 13);
  Seed := Seed xor (Seed shr 7);
  Seed := Seed xor (Seed shl 17);
  Result := Seed;
end;

{ Favours zeros, subnormals, infinities, NaNs, halfway cases, and exponents that are near that of Other. }
function FloatBits(FractionBits, ExponentBits: Integer; Other: QWord): QWord;
var
  Choice, Exponent, Highest: DWord;
  Fraction: QWord;
begin
  Choice := DWord(Next);
  Highest := 1 shl ExponentBits - 1;
  case Choice and 7 of
    0: Exponent := Choice shr 16 mod 3;
    1: Exponent := Highest - Choice shr 16 mod 3;
    2: Exponent := DWord(Other shr FractionBits);
    3, 4: Exponent := DWord(Other shr FractionBits) + Choice shr 16 mod 64;
    5: Exponent := Highest div 2 - 2 + Choice shr 16 mod 68;
  else
    Exponent := Choice shr 16;
  end;
  case Choice shr 3 and 7 of
    0: Fraction := 0;
    1: Fraction := High(QWord) shl (Choice shr 8 and 63);
    2: Fraction := QWord(1) shl (Choice shr 8 and 63);
    3: Fraction := Next shl (Choice shr 8 and 63);
    4: Fraction := Other xor (Choice shr 8 and 3);
  else
    Fraction := Next;
  end;
  Result := (QWord(Choice shr 6 and 1) shl ExponentBits or Exponent and Highest) shl FractionBits
    or Fraction and (QWord(1) shl FractionBits - 1);
end;

procedure Note(Operation: TOperation; IsDouble: Boolean; Bits: QWord);
begin
  Digests[Operation, IsDouble] := RolQWord(Digests[Operation, IsDouble] xor Bits, 23) * 1099511628211 + 1;
end;

function BitsOf(Value: Single): QWord; overload;
begin
  Result := PDWord(@Value)^;
  if Result and $7FFFFFFF > $7F800000 then
    Result := $7FC00000;
end;

function BitsOf(Value: Double): QWord; overload;
begin
  Result := PQWord(@Value)^;
  if Result and $7FFFFFFFFFFFFFFF > $7FF0000000000000 then
    Result := $7FF8000000000000;
end;

generic procedure Operate<T, TOther>(A, B: T; Whole: QWord);
var
  Results: array[Add..FromUnsigned] of T;
  Operation: TOperation;
  Other: TOther;
  IsDouble: Boolean;
begin
  IsDouble := SizeOf(T) = 8;
  Results[Add] := A + B;
  Results[Subtract] := A - B;
  Results[Multiply] := A * B;
  Results[Divide] := A / B;
  Results[Root] := Sqrt(A);
  Results[FromSigned] := Int64(Whole);
  Results[FromUnsigned] := Whole;
  for Operation in [Add..Root, FromSigned, FromUnsigned] do
    Note(Operation, IsDouble, BitsOf(Results[Operation]));
  Note(Compare, IsDouble, Ord(A < B) + 2 * Ord(A <= B) + 4 * Ord(A = B) + 8 * Ord(A <> B) + 16 * Ord(A > B));
  Other := A;
  Note(Resize, IsDouble, BitsOf(Other));
  if Abs(A) < T(Single(4611686018427387904.0)) then
  begin
    Note(Truncate, IsDouble, QWord(Trunc(A)));
    Note(RoundOff, IsDouble, QWord(Round(A)));
  end;
end;

var
  Mode: TFPURoundingMode;
  Operation: TOperation;
  Count: Integer;
  A, B, Whole: QWord;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  B := 0;
  for Mode in TFPURoundingMode do
  begin
    SetRoundMode(Mode);
    for Count := 1 to CasesInMode do
    begin
      Whole := Next;
      Whole := Whole shr (Count and 63) shl (Count shr 6 and 31);
      A := FloatBits(52, 11, B);
      B := FloatBits(52, 11, A);
      specialize Operate<Double, Single>(PDouble(@A)^, PDouble(@B)^, Whole);
      A := FloatBits(23, 8, B);
      B := FloatBits(23, 8, A);
      specialize Operate<Single, Double>(PSingle(@A)^, PSingle(@B)^, Whole);
    end;
    for Operation in TOperation do
      WriteLn(Mode, ' ', Operation, ' ', HexStr(Digests[Operation, False], 16), ' ',
        HexStr(Digests[Operation, True], 16));
  end;
end.
