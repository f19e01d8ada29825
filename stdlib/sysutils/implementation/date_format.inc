{ Dates and times to text. }

type
  TDateWriter = record
    Value: TDateTime;
    Parts: TSystemTime;
    Settings: ^TFormatSettings;
    AllowsIntervals: Boolean;
    Depth: Integer;
    { The length of the word at P that asks for AM or PM, or 0. }
    class function MeridiemSize(P: PChar): Integer; static;
    class function TokenSize(P: PChar): Integer; static;
    function Meridiem(const Token: string): string;
    function DayField(Size: Integer): string;
    function MonthField(Size: Integer): string;
    { In an interval, the days count as more of this field. }
    function TimeField(Letter: Char; Size: Integer; HasTwelveHours, IsInterval: Boolean): string;
    function OtherField(const Token: string): string;
    function Write(const Picture: string): string;
  end;

class function TDateWriter.MeridiemSize(P: PChar): Integer;
const
  Words: array[0..2] of string = ('am/pm', 'ampm', 'a/p');
var
  Wanted: string;
begin
  for Wanted in Words do
    if StrLIComp(P, PChar(Wanted), Length(Wanted)) = 0 then
      Exit(Length(Wanted));
  Result := 0;
end;

class function TDateWriter.TokenSize(P: PChar): Integer;
begin
  Result := MeridiemSize(P);
  if Result > 0 then
    Exit;
  Result := 1;
  if P^ in ['''', '"'] then
  begin
    while not (P[Result] in [#0, P^]) do
      Inc(Result);
    Inc(Result, Ord(P[Result] <> #0));
  end
  else if UpCase(P^) in ['A'..'Z'] then
    while UpCase(P[Result]) = UpCase(P^) do
      Inc(Result);
end;

function TDateWriter.Meridiem(const Token: string): string;
var
  Half: Integer;
begin
  Half := Length(Token) div 2;
  if Length(Token) <> 4 then
    Result := Copy(Token, 1 + (Half + 1) * Ord(Parts.Hour >= 12), Half)
  else if Parts.Hour < 12 then
    Result := Settings^.TimeAMString
  else
    Result := Settings^.TimePMString;
end;

function TDateWriter.DayField(Size: Integer): string;
begin
  case Size of
    1, 2: Result := ZeroPadded(Parts.Day, Size);
    3: Result := Settings^.ShortDayNames[Parts.DayOfWeek + 1];
    4: Result := Settings^.LongDayNames[Parts.DayOfWeek + 1];
    5: Result := Write(Settings^.ShortDateFormat);
  else
    Result := Write(Settings^.LongDateFormat);
  end;
end;

function TDateWriter.MonthField(Size: Integer): string;
begin
  if (Size <= 2) or (Parts.Month = 0) then
    Result := ZeroPadded(Parts.Month, Size)
  else if Size = 3 then
    Result := Settings^.ShortMonthNames[Parts.Month]
  else
    Result := Settings^.LongMonthNames[Parts.Month];
end;

function TDateWriter.TimeField(Letter: Char; Size: Integer; HasTwelveHours, IsInterval: Boolean): string;
var
  Number: Int64;
begin
  Number := Parts.Hour;
  if HasTwelveHours then
    Number := (Number + 11) mod 12 + 1;
  Number := (Number + Trunc(Abs(Value)) * HoursPerDay * Ord(IsInterval));
  if Letter <> 'H' then
    Number := Number * 60 * Ord(IsInterval) + Parts.Minute;
  if Letter = 'S' then
    Number := Number * 60 * Ord(IsInterval) + Parts.Second;
  Result := ZeroPadded(Number, Lesser(Size, 2));
end;

function TDateWriter.OtherField(const Token: string): string;
begin
  case UpCase(Token[1]) of
    '''', '"': Result := Copy(Token, 2, Pos(Token[1], Token + Token[1], 2) - 2);
    '/': Result := StrPas(PChar(string(Settings^.DateSeparator)));
    ':': Result := StrPas(PChar(string(Settings^.TimeSeparator)));
    'D': Result := DayField(Length(Token));
    'M': Result := MonthField(Length(Token));
    'Z': Result := ZeroPadded(Parts.MilliSecond, 3 * Ord(Length(Token) > 1));
    'Y': Result := RightStr(ZeroPadded(Parts.Year, 4), 2 + 2 * Ord(Length(Token) > 2));
    'F': Result := Write('ddddd tt');
    'C': Result := Write(Copy('ddddd tt', 1, 5 + 3 * Ord(Parts.Hour + Parts.Minute + Parts.Second > 0)));
    'T':
      if Length(Token) = 1 then
        Result := Write(Settings^.ShortTimeFormat)
      else
        Result := Write(Settings^.LongTimeFormat);
  else
    Result := UpperCase(Token);
  end;
end;

function TDateWriter.Write(const Picture: string): string;
const
  { Settings whose pictures name each other must not recurse for ever. }
  DeepestPicture = 3;
var
  P: PChar;
  Token: string;
  HasTwelveHours, IsInterval: Boolean;
  Letter, LastLetter: Char;
begin
  Result := '';
  HasTwelveHours := False;
  P := PChar(Picture);
  while P^ <> #0 do
  begin
    HasTwelveHours := HasTwelveHours or (MeridiemSize(P) > 0);
    Inc(P, TokenSize(P));
  end;
  Inc(Depth);
  P := PChar(Picture);
  LastLetter := #0;
  IsInterval := False;
  while (P^ <> #0) and (Depth <= DeepestPicture) do
  begin
    SetString(Token, P, TokenSize(P));
    Letter := UpCase(P^);
    if (Letter = 'M') and (IsInterval or (LastLetter = 'H') or (P[Length(Token)] = ':') or ((P > PChar(Picture)) and
      (P[-1] = ':'))) then
      Letter := 'N';
    if AllowsIntervals and (Letter in ['[', ']']) then
      IsInterval := Letter = '['
    else if MeridiemSize(P) > 0 then
      Result := Result + Meridiem(Token)
    else if Letter in ['H', 'N', 'S'] then
      Result := Result + TimeField(Letter, Length(Token), HasTwelveHours, IsInterval)
    else
      Result := Result + OtherField(Token);
    if Letter in ['A'..'Z'] then
      LastLetter := Letter;
    Inc(P, Length(Token));
  end;
  Dec(Depth);
end;

function FormatDateTime(const Picture: string; DateTime: TDateTime; const Settings: TFormatSettings;
  Options: TFormatDateTimeOptions): string;
var
  Writer: TDateWriter;
begin
  Writer.Value := DateTime;
  DateTimeToSystemTime(DateTime, Writer.Parts);
  Writer.Settings := @Settings;
  Writer.AllowsIntervals := fdoInterval in Options;
  Writer.Depth := 0;
  if Picture = '' then
    Result := Writer.Write('c')
  else
    Result := Writer.Write(Picture);
end;

function FormatDateTime(const Picture: string; DateTime: TDateTime; Options: TFormatDateTimeOptions): string;
begin
  Result := FormatDateTime(Picture, DateTime, DefaultFormatSettings, Options);
end;

procedure DateTimeToString(out Target: string; const Picture: string; const DateTime: TDateTime);
begin
  Target := FormatDateTime(Picture, DateTime);
end;

function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('ddddd', Date, Settings);
end;

function DateToStr(Date: TDateTime): string;
begin
  Result := DateToStr(Date, DefaultFormatSettings);
end;

function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('tt', Time, Settings);
end;

function TimeToStr(Time: TDateTime): string;
begin
  Result := TimeToStr(Time, DefaultFormatSettings);
end;

function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings; ShowsMidnight: Boolean): string;
begin
  Result := FormatDateTime(BoolToStr(ShowsMidnight, 'f', 'c'), DateTime, Settings);
end;

function DateTimeToStr(DateTime: TDateTime; ShowsMidnight: Boolean): string;
begin
  Result := DateTimeToStr(DateTime, DefaultFormatSettings, ShowsMidnight);
end;

procedure DateTimeToString(out Target: string; const Picture: string; const DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Target := FormatDateTime(Picture, DateTime, Settings, Options);
end;
