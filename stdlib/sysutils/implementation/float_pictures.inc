{ FormatFloat: floats laid out by a picture such as '#,##0.00;(#.00);zero'. }

type
  { One section of a picture, and a number written through it. }
  TPicture = record
    Text, Written: string;
    { Counted in digit places. `Least` ones are from the first or to the last `0`. }
    Whole, LeastWhole, Decimals, LeastDecimals: Integer;
    HasThousands, HasExponent: Boolean;
    { The length of the quoted text or of the exponent that starts at At, or else 1. }
    function TokenSize(At: SizeInt): SizeInt;
    function Section(Index: Integer): string;
    procedure Measure;
    { Writes those of Digits that count from 10^(Highest - 1) down to 10^(Lowest - 1). }
    procedure WriteWhole(const Digits: string; Highest, Lowest: Integer; Thousands: Char);
    procedure WriteExponent(const Token: string; Exponent: Integer);
    procedure Fill(const WholeDigits, Fraction: string; Exponent: Integer; const Settings: TFormatSettings);
    procedure Write(Number: TDecimalText; const Settings: TFormatSettings);
  end;

function TPicture.TokenSize(At: SizeInt): SizeInt;
begin
  Result := 1;
  if Text[At] in ['''', '"'] then
    Exit(Pos(Text[At], Text + Text[At], At + 1) - At + 1);
  if (Text[At] in ['e', 'E']) and (PChar(Text)[At] in ['+', '-']) then
    repeat
      Inc(Result);
    until PChar(Text)[At + Result - 1] <> '0';
end;

function TPicture.Section(Index: Integer): string;
var
  At: SizeInt;
begin
  Result := '';
  At := 1;
  while At <= Length(Text) do
  begin
    if Text[At] = ';' then
      Dec(Index)
    else if Index = 0 then
      Result := Result + Copy(Text, At, TokenSize(At));
    Inc(At, TokenSize(At));
  end;
end;

procedure TPicture.Measure;
var
  At: SizeInt;
  AfterPoint: Boolean;
begin
  At := 1;
  AfterPoint := False;
  while At <= Length(Text) do
  begin
    case Text[At] of
      '.': AfterPoint := True;
      ',': HasThousands := True;
      'e', 'E': HasExponent := HasExponent or (TokenSize(At) > 1);
      '#', '0':
        if AfterPoint then
        begin
          Inc(Decimals);
          if Text[At] = '0' then
            LeastDecimals := Decimals;
        end
        else
        begin
          Inc(Whole);
          Inc(LeastWhole, Ord((Text[At] = '0') or (LeastWhole > 0)));
        end;
    end;
    Inc(At, TokenSize(At));
  end;
end;

procedure TPicture.WriteWhole(const Digits: string; Highest, Lowest: Integer; Thousands: Char);
var
  Place: Integer;
begin
  for Place := Lesser(Highest, Length(Digits)) downto Lowest do
  begin
    Written := Written + Digits[Length(Digits) - Place + 1];
    if HasThousands and (Thousands <> #0) and (Place > 1) and (Place mod 3 = 1) then
      Written := Written + Thousands;
  end;
end;

procedure TPicture.WriteExponent(const Token: string; Exponent: Integer);
begin
  Written := Written + Token[1];
  if Exponent < 0 then
    Written := Written + '-'
  else if Token[2] = '+' then
    Written := Written + '+';
  Written := Written + ZeroPadded(Abs(Exponent), Lesser(Length(Token) - 2, 4));
end;

procedure TPicture.Fill(const WholeDigits, Fraction: string; Exponent: Integer; const Settings: TFormatSettings);
var
  At: SizeInt;
  { Of the next whole digit, and from -1 downwards of the next decimal. }
  Place, Highest: Integer;
begin
  At := 1;
  Place := Whole;
  Highest := MaxInt;
  while At <= Length(Text) do
  begin
    if Text[At] in ['''', '"'] then
      Written := Written + Copy(Text, At + 1, TokenSize(At) - 2)
    else if TokenSize(At) > 1 then
      WriteExponent(Copy(Text, At, TokenSize(At)), Exponent)
    else if (Text[At] in ['#', '0', '.']) and (Place >= 0) then
    begin
      WriteWhole(WholeDigits, Highest, Place + Ord(Place = 0), Settings.ThousandSeparator);
      if (Place = 0) and (Fraction <> '') then
        Written := Written + Settings.DecimalSeparator;
      Dec(Place);
      Highest := Place;
    end
    else if Text[At] in ['#', '0'] then
    begin
      Written := Written + Copy(Fraction, -Place, 1);
      Dec(Place);
    end
    else if not (Text[At] in [',', '.']) then
      Written := Written + Text[At];
    Inc(At, TokenSize(At));
  end;
end;

procedure TPicture.Write(Number: TDecimalText; const Settings: TFormatSettings);
var
  Point, Exponent: Integer;
  Digits, WholeDigits, Fraction: string;
begin
  if HasExponent then
    RoundDigits(Number, Whole + Decimals)
  else
    RoundDigits(Number, Number.Exponent + 1 + Decimals);
  Digits := WithoutTrailingZeros(Number.Digits);
  Point := (Number.Exponent + 1) * Ord(Digits <> '');
  Exponent := (Point - Whole) * Ord(HasExponent and (Digits <> ''));
  Dec(Point, Exponent);
  WholeDigits := StringOfChar('0', LeastWhole - Point * Ord(Point > 0)) + Copy(Digits + StringOfChar('0', Point), 1,
    Point);
  Fraction := StringOfChar('0', -Point) + Copy(Digits, Point + 1, MaxInt);
  Fill(WholeDigits, Fraction + StringOfChar('0', LeastDecimals - Length(Fraction)), Exponent, Settings);
end;

function PictureText(const Text: string; const Value: TAnyFloat; const Settings: TFormatSettings): string;
const
  MostWholeDigits = 18;
var
  Picture: TPicture;
  Number: TDecimalText;
  Section: Integer;
begin
  Picture := Default(TPicture);
  Picture.Text := Text;
  Number := Significant(Value, 16 + 3 * Ord(Value.Kind = fvCurrency));
  Section := Ord(Number.Negative) + 2 * Ord(Number.Digits[1] = '0');
  if Picture.Section(Section) = '' then
    Section := 0;
  Picture.Text := Picture.Section(Section);
  Picture.Measure;
  if (Picture.Text = '') or (Number.Special <> '') or ((Number.Exponent >= MostWholeDigits) and
    not Picture.HasExponent) then
    Exit(FloatText(Value, ffGeneral, 15, 0, Settings));
  if Picture.HasExponent then
    Number := Significant(Value, Picture.Whole + Picture.Decimals);
  Picture.Write(Number, Settings);
  Result := Picture.Written;
  if Number.Negative and (Section = 0) then
    Result := '-' + Result;
end;

function FormatFloat(const Picture: string; Value: Extended; const Settings: TFormatSettings): string;
begin
  Result := PictureText(Picture, AnyFloat(Value, fvExtended), Settings);
end;

function FormatFloat(const Picture: string; Value: Extended): string;
begin
  Result := FormatFloat(Picture, Value, DefaultFormatSettings);
end;

function FormatCurr(const Picture: string; Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := PictureText(Picture, AnyFloat(Value, fvCurrency), Settings);
end;

function FormatCurr(const Picture: string; Value: Currency): string;
begin
  Result := FormatCurr(Picture, Value, DefaultFormatSettings);
end;
