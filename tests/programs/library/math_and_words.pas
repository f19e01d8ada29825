{ Math, StrUtils and Character. }

uses
  SysUtils, Math, StrUtils, Character;
const
  Data: array[0..3] of Double = (2, 4, 4, 10);
var
  X: Double;
  Mantissa: Float;
  Exponent: Integer;
begin
  X := 0.75 + ParamCount;
  WriteLn(Tan(X):0:12, ArcSin(X):15:12, ArcTan2(-X, -2):16:12, SinH(X):15:12, ArcTanH(X):15:12, Power(X, 2.5):15:12);
  WriteLn(Log10(1000) = 3, Floor(-X), Ceil(X), RoundTo(1234.5, 2):7:1, Hypot(3, 4):4:1, IntPower(X, -2):7:4);
  Frexp(X * 8, Mantissa, Exponent);
  WriteLn(Mantissa:0:2, Exponent:2, Mean(Data):4:1, StdDev(Data):7:4, MaxValue(Data):5:1, EnsureRange(15, 1, 9):2);
  WriteLn(Payment(0.01, 12, 1000, 0, ptEndOfPeriod):0:4, SameValue(X, X + 1E-6), CompareValue(1, 2));
  SetExceptionMask(GetExceptionMask + [exZeroDivide, exInvalidOp]);
  WriteLn(IsInfinite(X / (X - 0.75)), IsNan((X - 0.75) / (X - 0.75)));
  WriteLn(WordCount(' a  bc d', [' ']), ExtractWord(2, ' a  bc d', [' ']), ExtractDelimited(3, 'a,,c', [',']));
  WriteLn(RPos('an', 'banana'), PosEx('an', 'banana', 3), ReverseString('abc'), DupeString('ab', 2), PadCenter('x', 4),
    '|');
  WriteLn(IntToRoman(1994), RomanToInt('MMXXIV'), IsWild('notes.txt', 'n*.t?t', False), Soundex('Robert'),
    Numb2USA('1234567'));
  WriteLn(IsLetter(WideChar($3B1)), IsUpper(WideChar($3B1)), Ord(ToUpper(WideChar($3B1))), IsDigit(WideChar($663)));
end.
