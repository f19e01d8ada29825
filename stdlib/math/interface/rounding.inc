{ Whole numbers from floats, remainders, and the parts of a float. }

type
  TRoundToRange = -37..37;

function Floor64(X: Float): Int64;
function Ceil64(X: Float): Int64;
function Floor(X: Float): Integer;
function Ceil(X: Float): Integer;
{ To a multiple of 10 to the power of Digits: RoundTo takes halves to even, SimpleRoundTo away from zero. }
function RoundTo(const Value: Single; const Digits: TRoundToRange): Single;
function RoundTo(const Value: Double; const Digits: TRoundToRange): Double;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function RoundTo(const Value: Extended; const Digits: TRoundToRange): Extended;
{$endif}
function SimpleRoundTo(const Value: Single; const Digits: TRoundToRange = -2): Single;
function SimpleRoundTo(const Value: Double; const Digits: TRoundToRange = -2): Double;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function SimpleRoundTo(const Value: Extended; const Digits: TRoundToRange = -2): Extended;
{$endif}
function FMod(const A, B: Float): Float;
operator mod(const A, B: Float): Float;
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
procedure DivMod(Dividend, Divisor: DWord; var Quotient, Remainder: DWord);
procedure DivMod(Dividend, Divisor: LongInt; var Quotient, Remainder: LongInt);
{ X is Mantissa times 2 to the power of Exponent, and Mantissa is from a half up to 1, or 0. }
procedure Frexp(X: Float; var Mantissa: Float; var Exponent: Integer);
{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure Frexp(X: Double; var Mantissa: Double; var Exponent: Integer);
{$endif}
procedure Frexp(X: Single; var Mantissa: Single; var Exponent: Integer);
{ X times 2 to the power of Exponent. }
function Ldexp(X: Float; const Exponent: Integer): Float;
