{ Numbers in other bases, and in Roman numerals. }

const
  BaseDigits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  RomanLetters = 'IVXLCDM';
  RomanValues: array[0..7] of Integer = (0, 1, 5, 10, 50, 100, 500, 1000);

function Grouped(const S: string; Size: Integer; Separator: Char): string;
var
  At: SizeInt;
begin
  Result := S;
  At := Length(S) - Size;
  while (Size > 0) and (At > 0) do
  begin
    Insert(Separator, Result, At + 1);
    Dec(At, Size);
  end;
end;

function Hex2Dec(const S: string): LongInt;
begin
  Result := StrToInt('$' + S.TrimLeft(['$']));
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64('$' + S.TrimLeft(['$']));
end;

function Dec2Numb(N: LongInt; Width, Base: Byte): string;
var
  Rest: Cardinal;
begin
  Result := '';
  Rest := Cardinal(N);
  repeat
    Result := BaseDigits[Rest mod Base + 1] + Result;
    Rest := Rest div Base;
  until Rest = 0;
  Result := AddChar('0', Result, Width);
end;

function Numb2Dec(S: string; Base: Byte): LongInt;
var
  Digit: Char;
begin
  Result := 0;
  for Digit in UpperCase(S) do
    Result := Result * Base + Pos(Digit, BaseDigits) - 1;
end;

function Numb2USA(const S: string): string;
begin
  Result := Grouped(S, 3, ',');
end;

function IntToBin(Value: LongInt; Digits: Integer; Spaces: Integer): string;
begin
  Result := Grouped(BinStr(Value, Digits), Spaces, ' ');
end;

function IntToBin(Value: Int64; Digits: Integer): string;
begin
  Result := BinStr(Value, Digits);
end;

procedure BinToHex(Bytes, Hex: PChar; Size: Integer);
begin
  Classes.BinToHex(Bytes, Hex, Size);
end;

function HexToBin(Hex, Bytes: PChar; Size: Integer): Integer;
begin
  Result := Classes.HexToBin(Hex, Bytes, Size);
end;

function IntToRoman(Value: LongInt): string;
const
  Values: array[0..12] of Integer = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
  Names: array[0..12] of string = ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Values) do
  begin
    Result := Result + DupeString(Names[I], Value div Values[I]);
    Value := Value mod Values[I];
  end;
end;

function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness): Boolean;
var
  I, Value, Following: Integer;
  IsNegative: Boolean;
begin
  IsNegative := StartsStr('-', S) and (Strictness <> rcsStrict);
  S := UpperCase(Copy(S, 1 + Ord(IsNegative), MaxInt));
  N := 0;
  Following := 0;
  Result := (S <> '') or (Strictness = rcsDontCare);
  for I := Length(S) downto 1 do
  begin
    Value := RomanValues[Pos(S[I], RomanLetters)];
    Result := Result and (Value > 0);
    Inc(N, Value * (1 - 2 * Ord(Value < Following)));
    Following := Value;
  end;
  if Strictness = rcsRelaxed then
    S := StringsReplace(S, ['DCCCC', 'CCCC', 'LXXXX', 'XXXX', 'VIIII', 'IIII'], ['CM', 'CD', 'XC', 'XL', 'IX', 'IV'],
      [rfReplaceAll]);
  Result := Result and ((Strictness = rcsDontCare) or (S = IntToRoman(N))) and ((Strictness <> rcsStrict) or
    (N < 4000));
  N := N * Ord(Result) * (1 - 2 * Ord(IsNegative));
end;

function RomanToInt(const S: string; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) and (Strictness <> rcsDontCare) and (S <> '') then
    raise EConvertError.CreateFmt('%s is not a valid Roman numeral', [S]);
end;

function RomanToIntDef(const S: string; const Default: LongInt; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    Result := Default;
end;
