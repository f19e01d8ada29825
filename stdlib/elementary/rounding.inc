{ From a first attempt, or from 256 bits, to the nearest Double. }

type
  { Value times 2 to the power of Power. }
  TScaled = record
    Value: TDd;
    Power: LongInt;
  end;

function Rounded(const Value: TDd): Double; inline;
begin
  Result := Value.Hi + Value.Lo;
end;

function Rounded(const Number: TScaled): Double; inline;
begin
  if DWord(Number.Power + 1022) <= 2044 then
    Result := Rounded(Number.Value) * PowerOfTwo(Number.Power)
  else
    Result := Scaled(Rounded(Number.Value), Number.Power);
end;

{ Whether two numbers within Error of Value can round differently. Error may have either sign. }
function IsInDoubt(const Value: TDd; Error: Double): Boolean; inline;
begin
{$ifdef PXX_FLOAT_VERIFY}
  Result := NoteAttempt(Value, Error);
{$else}
  Result := Value.Hi + (Value.Lo - Error) <> Value.Hi + (Value.Lo + Error);
{$endif}
end;

{ Error is relative. A subnormal result would be rounded twice, so it is always in doubt. }
function IsInDoubt(const Number: TScaled; Error: Double): Boolean; inline;
begin
  Result := (Number.Power <= -1022) or IsInDoubt(Number.Value, Number.Value.Hi * Error);
end;

{ Rounds off the last word, which holds the errors of a computation. A result that is exactly a Double, or exactly
  halfway between two, so becomes that again. }
function Cleaned(const A: TWide): TWide;
begin
  Result := A + Normalised(A.Negative, A.Exponent - WideBits + 63, [1]);
  Result.Words[0] := 0;
end;

function Nearest(A: TWide): Double;
const
  Half = SignBit;
var
  Kept, I: LongInt;
  Whole, Rest: QWord;
begin
{$ifdef PXX_FLOAT_VERIFY}
  JudgeAttempt(A);
{$endif}
  A := Cleaned(A);
  Kept := A.Exponent + 1074;
  if Kept > 53 then
    Kept := 53;
  Result := 0;
  if Kept >= 0 then
  begin
    Whole := FirstBits(A) shr 1 shr (63 - Kept);
    Rest := FirstBits(A) shl Kept;
    for I := 1 to WideWords - 3 do
      Rest := Rest or QWord(Ord(A.Words[I] <> 0));
    Inc(Whole, Ord((Rest > Half) or (Rest = Half) and Odd(Whole)));
    Result := Scaled(Int64(Whole), A.Exponent - Kept);
  end;
  if A.Negative then
    Result := -Result;
end;
