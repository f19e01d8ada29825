{ Dates given by a week of the year or the month, a day of the year, or the Nth weekday of a month. }

function IsValidDateDay(Year, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and (Day >= 1) and (Day <= DaysInAYear(Year));
end;

function IsValidDateWeek(Year, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and (Week >= 1) and (Week <= WeeksInAYear(Year)) and (WeekDay in [1..7]);
end;

function IsValidDateMonthWeek(Year, Month, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and (Week in [1..5]) and (WeekDay in [1..7]);
end;

function PreviousDayOfWeek(WeekDay: Word): Word;
begin
  Result := (WeekDay + 5) mod 7 + 1;
end;

function TryEncodeDateWeek(Year, Week: Word; out Value: TDateTime; WeekDay: Word): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, WeekDay);
  if Result then
    Value := EncodeDateWeek(Year, Week, WeekDay);
end;

function TryEncodeDateDay(Year, Day: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, Day);
  if Result then
    Value := EncodeDateDay(Year, Day);
end;

function TryEncodeDateMonthWeek(Year, Month, Week, WeekDay: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, WeekDay);
  if Result then
    Value := StartOfTheWeek(EncodeDate(Year, Month, 4)) + 7 * (Week - 1) + WeekDay - 1;
end;

function EncodeDateMonthWeek(Year, Month, Week, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d, month %d, Week %d and day %d is not a valid date.', [Year, Month, Week,
      WeekDay]);
end;

procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, WeekDay: Word);
begin
  DecodeDate(StartOfTheWeek(Value) + 3, Year, Month, Week);
  Week := WeekOfTheMonth(Value);
  WeekDay := DayOfTheWeek(Value);
end;

function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
var
  WeekDay: Word;
begin
  DecodeDateMonthWeek(Value, Year, Month, Result, WeekDay);
end;

function TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Nth, WeekDay) and
    TryEncodeDate(Year, Month, 7 * Nth - 6 + (7 + WeekDay - DayOfTheWeek(StartOfAMonth(Year, Month))) mod 7, Value);
end;

function EncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d Month %d NDow %d DOW %d is not a valid date', [Year, Month, Nth, WeekDay]);
end;

procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, WeekDay: Word);
begin
  DecodeDate(Value, Year, Month, Nth);
  Nth := NthDayOfWeek(Value);
  WeekDay := DayOfTheWeek(Value);
end;
