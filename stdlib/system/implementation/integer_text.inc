{ Integers to text and back. }

procedure PadLeft(var S: ShortString; Width: SizeInt);
var
  Padding: SizeInt;
begin
  Padding := Lesser(Width, 255) - Length(S);
  if Padding <= 0 then
    Exit;
  Move(S[1], S[1 + Padding], Length(S));
  FillChar(S[1], Padding, ' ');
  Inc(S[0], Padding);
end;

procedure FormatInteger(Magnitude: QWord; Negative: Boolean; Width: SizeInt; out S: ShortString);
var
  Digits: array[0..20] of Char;
  First: SizeInt;
  Rest: QWord;
begin
  First := Length(Digits);
  repeat
    Dec(First);
    Rest := Magnitude div 10;
    Digits[First] := Chr(Ord('0') + Byte(Magnitude - Rest * 10));
    Magnitude := Rest;
  until Magnitude = 0;
  if Negative then
  begin
    Dec(First);
    Digits[First] := '-';
  end;
  S[0] := Chr(Length(Digits) - First);
  Move(Digits[First], S[1], Length(S));
  PadLeft(S, Width);
end;

function LowDigits(Value: QWord; Count, BitsPerDigit: Byte): ShortString;
const
  Digits: array[0..15] of Char = '0123456789ABCDEF';
var
  I: SizeInt;
begin
  Result[0] := Chr(Count);
  for I := Count downto 1 do
  begin
    Result[I] := Digits[Value and (1 shl BitsPerDigit - 1)];
    Value := Value shr BitsPerDigit;
  end;
end;

type
  { Reads a number from left to right. Past the end it sees #0. }
  TScanner = record
    Chars: PChar;
    Size, At: SizeInt;
    procedure Start(P: PChar; Count: SizeInt);
    function Peek: Char;
    function Skip(Upper: Char): Boolean;
    { Whether it was a minus. }
    function SkipSign: Boolean;
    function SkipRadix: Byte;
    { Code is 0, or the position of the first character that is wrong or would pass Limit. }
    function Digits(Radix: Byte; Limit: QWord; out Code: SizeInt): QWord;
  end;

procedure TScanner.Start(P: PChar; Count: SizeInt);
begin
  Chars := P;
  Size := Count;
  At := 0;
  while Peek in [' ', #9] do
    Inc(At);
end;

function TScanner.Peek: Char;
begin
  if At >= Size then
    Exit(#0);
  Result := Chars[At];
end;

function TScanner.Skip(Upper: Char): Boolean;
begin
  Result := UpCase(Peek) = Upper;
  Inc(At, Ord(Result));
end;

function TScanner.SkipSign: Boolean;
begin
  Result := Skip('-');
  if not Result then
    Skip('+');
end;

function TScanner.SkipRadix: Byte;
begin
  if (Peek = '0') and (At + 1 < Size) and (Chars[At + 1] in ['x', 'X']) then
    Inc(At);
  case Peek of
    '$', 'x', 'X': Result := 16;
    '%': Result := 2;
    '&': Result := 8;
  else
    Exit(10);
  end;
  Inc(At);
end;

function TScanner.Digits(Radix: Byte; Limit: QWord; out Code: SizeInt): QWord;
var
  Digit: Byte;
begin
  Result := 0;
  repeat
    case Peek of
      '0'..'9': Digit := Ord(Peek) - Ord('0');
      'A'..'F', 'a'..'f': Digit := Ord(Peek) and 7 + 9;
    else
      Digit := 16;
    end;
    if (Digit >= Radix) or ((Result >= Limit shr 4) and (Result > (Limit - Digit) div Radix)) then
    begin
      Code := At + 1;
      Exit(0);
    end;
    Result := Result * Radix + Digit;
    Inc(At);
  until Peek = #0;
  Code := 0;
end;

{ As in Free Pascal, a variable of up to a word takes whatever fits a word. }
function HighestParsed(Size: SizeInt): QWord; inline;
begin
  Result := High(ValUInt);
  if Size > SizeOf(ValUInt) then
    Result := High(QWord);
end;

function ParseSigned(P: PChar; Count, Size: SizeInt; out Code: SizeInt): Int64;
var
  Scanner: TScanner;
  Negative: Boolean;
  Radix: Byte;
  Limit: QWord;
begin
  Scanner.Start(P, Count);
  Negative := Scanner.SkipSign;
  Radix := Scanner.SkipRadix;
  Limit := HighestParsed(Size);
  if Radix = 10 then
    Limit := Limit shr 1 + QWord(Ord(Negative));
  Result := Int64(Scanner.Digits(Radix, Limit, Code));
  if Negative then
    Result := -Result
  else if (Radix <> 10) and (Size < 8) and (Result shr (8 * Size) = 0) then
    { A bit pattern that fills the variable includes its sign. }
    Result := SarInt64(Result shl (64 - 8 * Size), 64 - 8 * Size);
end;

function ParseUnsigned(P: PChar; Count, Size: SizeInt; out Code: SizeInt): QWord;
var
  Scanner: TScanner;
  Negative: Boolean;
  Radix: Byte;
begin
  Scanner.Start(P, Count);
  Negative := Scanner.SkipSign;
  Radix := Scanner.SkipRadix;
  Code := Scanner.At + 1;
  if Negative then
    Exit(0);
  Result := Scanner.Digits(Radix, HighestParsed(Size), Code);
end;

function PxxStr(V: Int64; Width: SizeInt): ShortString;
begin
  if V < 0 then
    FormatInteger(QWord(-V), True, Width, Result)
  else
    FormatInteger(QWord(V), False, Width, Result);
end;

function PxxStr(V: QWord; Width: SizeInt): ShortString;
begin
  FormatInteger(V, False, Width, Result);
end;

function PxxStr(V: Boolean; Width: SizeInt): ShortString;
begin
  if V then
    Result := 'TRUE'
  else
    Result := 'FALSE';
  PadLeft(Result, Width);
end;

function PxxValSigned(const S: ShortString; Size: SizeInt; out Code: SizeInt): Int64;
begin
  Result := ParseSigned(@S[1], Length(S), Size, Code);
end;

function PxxValSigned(const S: RawByteString; Size: SizeInt; out Code: SizeInt): Int64;
begin
  Result := ParseSigned(Pointer(S), Length(S), Size, Code);
end;

function PxxValUnsigned(const S: ShortString; Size: SizeInt; out Code: SizeInt): QWord;
begin
  Result := ParseUnsigned(@S[1], Length(S), Size, Code);
end;

function PxxValUnsigned(const S: RawByteString; Size: SizeInt; out Code: SizeInt): QWord;
begin
  Result := ParseUnsigned(Pointer(S), Length(S), Size, Code);
end;

function HexStr(Value: LongInt; Count: Byte): ShortString;
begin
  Result := LowDigits(DWord(Value), Count, 4);
end;

function HexStr(Value: Int64; Count: Byte): ShortString;
begin
  Result := LowDigits(QWord(Value), Count, 4);
end;

function HexStr(Value: QWord; Count: Byte): ShortString;
begin
  Result := LowDigits(Value, Count, 4);
end;

function HexStr(Value: Pointer): ShortString;
begin
  Result := LowDigits(PtrUInt(Value), 2 * SizeOf(Pointer), 4);
end;

function OctStr(Value: LongInt; Count: Byte): ShortString;
begin
  Result := LowDigits(DWord(Value), Count, 3);
end;

function OctStr(Value: Int64; Count: Byte): ShortString;
begin
  Result := LowDigits(QWord(Value), Count, 3);
end;

function OctStr(Value: QWord; Count: Byte): ShortString;
begin
  Result := LowDigits(Value, Count, 3);
end;

function BinStr(Value: LongInt; Count: Byte): ShortString;
begin
  Result := LowDigits(DWord(Value), Count, 1);
end;

function BinStr(Value: Int64; Count: Byte): ShortString;
begin
  Result := LowDigits(QWord(Value), Count, 1);
end;

function BinStr(Value: QWord; Count: Byte): ShortString;
begin
  Result := LowDigits(Value, Count, 1);
end;
