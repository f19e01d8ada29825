{ Text to dates and times. The order of a date's fields is that of ShortDateFormat. }

type
  TDateFields = array[0..3] of Integer;

{ The count of the numbers between separators, or 0 if there is anything else. The fourth follows a point.
  Blanks may stand around a number. }
function SplitNumbers(const S: string; Separator, Point: Char; out Fields: TDateFields): Integer;
var
  C: Char;
  Digits: Integer;
  IsOver: Boolean = False;
begin
  Fields := Default(TDateFields);
  Result := 1;
  Digits := 0;
  for C in S do
    if (C = ' ') and ((Separator <> ' ') or (Point <> #0)) then
      IsOver := Digits > 0
    else if (C in ['0'..'9']) and not IsOver and (Fields[Result - 1] < 1000) then
    begin
      Fields[Result - 1] := Fields[Result - 1] * 10 + Ord(C) - Ord('0');
      Inc(Digits);
    end
    else if (Digits > 0) and (((C = Separator) and (Result < 3)) or ((C = Point) and (Result = 3))) then
    begin
      Inc(Result);
      Digits := 0;
      IsOver := False;
    end
    else
      Exit(0);
  if Digits = 0 then
    Result := 0;
end;

{ Variants convert text to dates, so this is in every program that has them, with or without a clock. }
function ClockDate: TDateTime;
begin
{$ifdef EMBEDDED}
  raise EConvertError.Create('This target has no clock, so a date needs its whole year');
{$else}
  Result := Date;
{$endif}
end;

function FullYear(Year: Integer; const Settings: TFormatSettings): Integer;
var
  First: Integer;
  ThisYear, Month, Day: Word;
begin
  if Year >= 100 then
    Exit(Year);
  DecodeDate(ClockDate, ThisYear, Month, Day);
  First := ThisYear - Settings.TwoDigitYearCenturyWindow;
  Result := First div 100 * 100 + Year;
  if (Settings.TwoDigitYearCenturyWindow > 0) and (Result < First) then
    Inc(Result, 100);
end;

function WithSeparator(Separator: Char; const DateFormat: string): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := DateFormat;
  if Separator <> #0 then
  begin
    Result.DateSeparator := Separator;
    Result.TimeSeparator := Separator;
  end;
end;

{ Takes Mark off either end of S, if it is there. }
function TakeMark(var S: string; const Mark: string): Boolean;
begin
  Result := Mark <> '';
  if SameText(RightStr(S, Length(Mark)), Mark) then
    SetLength(S, Length(S) - Length(Mark))
  else if SameText(LeftStr(S, Length(Mark)), Mark) then
    Delete(S, 1, Length(Mark))
  else
    Result := False;
end;

{ A lone part is a time if it looks like one. }
procedure SplitDateTime(const S: string; const Settings: TFormatSettings; out DatePart, TimePart: string);
var
  Gap: SizeInt;
  Unused: TDateTime;
begin
  DatePart := Trim(S);
  Gap := Pos(' ', DatePart + ' ');
  TimePart := Trim(Copy(DatePart, Gap, MaxInt));
  if (Pos(Settings.DateSeparator, DatePart) = 0) and not TryStrToDate(DatePart, Unused, Settings) and
    TryStrToTime(DatePart, Unused, Settings) then
  begin
    TimePart := DatePart;
    Gap := 1;
  end;
  SetLength(DatePart, Gap - 1);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Fields: TDateFields;
  Order: string;
  Letter: Char;
  Count: Integer;
  Year, Month, Day: Word;
begin
  Count := SplitNumbers(Trim(S), Settings.DateSeparator, #0, Fields);
  Order := '';
  for Letter in UpperCase(Settings.ShortDateFormat) + 'DMY' do
    if (Pos(Letter, Copy('DMY', 1, Count)) > 0) and (Pos(Letter, Order) = 0) then
      Order := Order + Letter;
  if Order = '' then
    Exit(False);
  if Count < 3 then
    DecodeDate(ClockDate, Year, Month, Day);
  Day := Fields[Pos('D', Order) - 1];
  if Count >= 2 then
    Month := Fields[Pos('M', Order) - 1];
  if Count >= 3 then
    Year := FullYear(Fields[Pos('Y', Order) - 1], Settings);
  Result := TryEncodeDate(Year, Month, Day, Value);
end;

function TryStrToTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Fields: TDateFields;
  Clock: string;
  IsMorning, IsEvening: Boolean;
begin
  Clock := S.Trim([' ']);
  IsMorning := TakeMark(Clock, 'AM') or TakeMark(Clock, Settings.TimeAMString);
  IsEvening := not IsMorning and (TakeMark(Clock, 'PM') or TakeMark(Clock, Settings.TimePMString));
  Result := SplitNumbers(Clock, Settings.TimeSeparator, Settings.DecimalSeparator, Fields) > 0;
  if IsMorning or IsEvening then
  begin
    Result := Result and (Fields[0] >= 1) and (Fields[0] <= 12);
    Fields[0] := Fields[0] mod 12 + 12 * Ord(IsEvening);
  end;
  Result := Result and TryEncodeTime(Fields[0], Fields[1], Fields[2], Fields[3], Value);
end;

function TryStrToDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  DatePart, TimePart: string;
  Day, Clock: TDateTime;
begin
  SplitDateTime(S, Settings, DatePart, TimePart);
  Day := 0;
  Clock := 0;
  Result := (DatePart + TimePart <> '') and ((DatePart = '') or TryStrToDate(DatePart, Day, Settings)) and
    ((TimePart = '') or TryStrToTime(TimePart, Clock, Settings));
  Value := ComposeDateTime(Day, Clock);
end;

function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
var
  Fields: TDateFields;
begin
  if not TryStrToDate(S, Result, Settings) then
    ConvertError(BoolToStr(SplitNumbers(Trim(S), Settings.DateSeparator, #0, Fields) = 0, SInvalidDate,
      'Invalid date'), S);
end;

function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    ConvertError(SErrInvalidTimeFormat, S);
end;

function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
var
  DatePart, TimePart: string;
begin
  SplitDateTime(S, Settings, DatePart, TimePart);
  Result := 0;
  if (DatePart <> '') or (TimePart = '') then
    Result := StrToDate(DatePart, Settings);
  if TimePart <> '' then
    Result := ComposeDateTime(Result, StrToTime(TimePart, Settings));
end;

function StrToDate(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, ShortDateFormat, Separator);
end;

function StrToDate(const S, DateFormat: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, WithSeparator(Separator, DateFormat));
end;

function StrToTime(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToTime(S, WithSeparator(Separator, ''));
end;

function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, ShortDateFormat, Separator);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const DateFormat: string; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, WithSeparator(Separator, DateFormat));
end;

function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToTime(S, Value, WithSeparator(Separator, ''));
end;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, DefaultFormatSettings);
end;

function StrToDate(const S: string): TDateTime;
begin
  Result := StrToDate(S, DefaultFormatSettings);
end;

function StrToDateDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDate(S, Result, Settings) then
    Result := Default;
end;

function StrToDateDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateDef(S, Default, DefaultFormatSettings);
end;

function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, DefaultFormatSettings);
end;

function StrToTime(const S: string): TDateTime;
begin
  Result := StrToTime(S, DefaultFormatSettings);
end;

function StrToTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    Result := Default;
end;

function StrToTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(S, Default, DefaultFormatSettings);
end;

function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function StrToDateTime(const S: string): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(S, Default, DefaultFormatSettings);
end;

function StrToDateDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
begin
  Result := StrToDateDef(S, Default, WithSeparator(Separator, ShortDateFormat));
end;

function StrToTimeDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
begin
  Result := StrToTimeDef(S, Default, WithSeparator(Separator, ''));
end;
