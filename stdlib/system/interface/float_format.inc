{ Floats to text, digit for digit as Free Pascal prints them.

  A value first becomes as many correctly rounded digits as its type has. Those digits, not the value, are
  then rounded to what was asked for, halves upwards, so 1.005:0:2 is 1.01. }

{ All digits of a finite value, without the zeros around them. It is 0.DIGITS times 10 to the power of Point. }
function PxxExactDigits(V: Double; out Point: SizeInt): AnsiString;
function PxxStr(V: Single; Width, Decimals: SizeInt): ShortString;
function PxxStr(V: Double; Width, Decimals: SizeInt): ShortString;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function PxxStr(V: Extended; Width, Decimals: SizeInt): ShortString;
{$endif}
function PxxStr(V: Comp; Width, Decimals: SizeInt): ShortString;
function PxxStr(V: Currency; Width, Decimals: SizeInt): ShortString;
