{ The fields of a date, the periods that it lies in, and dates made from fields. }

function Fields(const Value: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Value, Result);
end;

function DateOf(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value);
end;

function TimeOf(const Value: TDateTime): TDateTime;
begin
  Result := Abs(Frac(Value));
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function YearOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Year;
end;

function MonthOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Month;
end;

function DayOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Day;
end;

function HourOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Hour;
end;

function MinuteOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Minute;
end;

function SecondOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).Second;
end;

function MilliSecondOf(const Value: TDateTime): Word;
begin
  Result := Fields(Value).MilliSecond;
end;

function WeekOf(const Value: TDateTime): Word;
begin
  Result := WeekOfTheYear(Value);
end;

function MonthOfTheYear(const Value: TDateTime): Word;
begin
  Result := MonthOf(Value);
end;

function DayOfTheMonth(const Value: TDateTime): Word;
begin
  Result := DayOf(Value);
end;

function DayOfTheYear(const Value: TDateTime): Word;
begin
  Result := Trunc(Value) - Trunc(StartOfTheYear(Value)) + 1;
end;

function DayOfTheWeek(const Value: TDateTime): Word;
begin
  Result := (DayOfWeek(Value) + 5) mod 7 + 1;
end;

function NthDayOfWeek(const Value: TDateTime): Word;
begin
  Result := (DayOf(Value) - 1) div 7 + 1;
end;

function WeekOfTheYear(const Value: TDateTime; out Year: Word): Word;
begin
  Year := YearOf(StartOfTheWeek(Value) + 3);
  Result := (DayOfTheYear(StartOfTheWeek(Value) + 3) + 6) div 7;
end;

function WeekOfTheYear(const Value: TDateTime): Word;
begin
  Result := (DayOfTheYear(StartOfTheWeek(Value) + 3) + 6) div 7;
end;

function WeekOfTheMonth(const Value: TDateTime): Word;
begin
  Result := NthDayOfWeek(StartOfTheWeek(Value) + 3);
end;

function HourOfTheYear(const Value: TDateTime): Int64;
begin
  Result := HoursBetween(Value, StartOfTheYear(Value));
end;

function MinuteOfTheYear(const Value: TDateTime): Int64;
begin
  Result := MinutesBetween(Value, StartOfTheYear(Value));
end;

function SecondOfTheYear(const Value: TDateTime): Int64;
begin
  Result := SecondsBetween(Value, StartOfTheYear(Value));
end;

function MilliSecondOfTheYear(const Value: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(Value, StartOfTheYear(Value));
end;

function HourOfTheMonth(const Value: TDateTime): Int64;
begin
  Result := HoursBetween(Value, StartOfTheMonth(Value));
end;

function MinuteOfTheMonth(const Value: TDateTime): Int64;
begin
  Result := MinutesBetween(Value, StartOfTheMonth(Value));
end;

function SecondOfTheMonth(const Value: TDateTime): Int64;
begin
  Result := SecondsBetween(Value, StartOfTheMonth(Value));
end;

function MilliSecondOfTheMonth(const Value: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(Value, StartOfTheMonth(Value));
end;

function HourOfTheWeek(const Value: TDateTime): Int64;
begin
  Result := HoursBetween(Value, StartOfTheWeek(Value));
end;

function MinuteOfTheWeek(const Value: TDateTime): Int64;
begin
  Result := MinutesBetween(Value, StartOfTheWeek(Value));
end;

function SecondOfTheWeek(const Value: TDateTime): Int64;
begin
  Result := SecondsBetween(Value, StartOfTheWeek(Value));
end;

function MilliSecondOfTheWeek(const Value: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(Value, StartOfTheWeek(Value));
end;

function HourOfTheDay(const Value: TDateTime): Int64;
begin
  Result := HoursBetween(Value, StartOfTheDay(Value));
end;

function MinuteOfTheDay(const Value: TDateTime): Int64;
begin
  Result := MinutesBetween(Value, StartOfTheDay(Value));
end;

function SecondOfTheDay(const Value: TDateTime): Int64;
begin
  Result := SecondsBetween(Value, StartOfTheDay(Value));
end;

function MilliSecondOfTheDay(const Value: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(Value, StartOfTheDay(Value));
end;

function IsPM(const Value: TDateTime): Boolean;
begin
  Result := HourOf(Value) >= 12;
end;

function IsInLeapYear(const Value: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Value));
end;

function IsToday(const Value: TDateTime): Boolean;
begin
  Result := IsSameDay(Value, Date);
end;

function IsSameDay(const A, B: TDateTime): Boolean;
begin
  Result := SameDate(A, B);
end;

function IsSameMonth(const A, B: TDateTime): Boolean;
begin
  Result := StartOfTheMonth(A) = StartOfTheMonth(B);
end;

function IsValidDate(Year, Month, Day: Word): Boolean;
begin
  Result := IsValidDateTime(Year, Month, Day, 0, 0, 0, 0);
end;

function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDateTime(1, 1, 1, Hour, Minute, Second, MilliSecond) or ((Hour = 24) and (Minute or Second or
    MilliSecond = 0));
end;

function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Value: TDateTime;
begin
  Result := TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Value);
end;

function DaysInAYear(Year: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(Year)];
end;

function DaysInYear(const Value: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Value));
end;

function DaysInAMonth(Year, Month: Word): Word;
begin
  Result := MonthDays[IsLeapYear(Year), Month];
end;

function DaysInMonth(const Value: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Value), MonthOf(Value));
end;

function WeeksInAYear(Year: Word): Word;
begin
  Result := WeekOf(EncodeDate(Year, 12, 28));
end;

function WeeksInYear(const Value: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Value));
end;

function StartOfAYear(Year: Word): TDateTime;
begin
  Result := EncodeDate(Year, 1, 1);
end;

function EndOfAYear(Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, 12);
end;

function StartOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function EndOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EndOfADay(Year, Month, DaysInAMonth(Year, Month));
end;

function StartOfAWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, WeekDay);
end;

function EndOfAWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(Year, Week, WeekDay));
end;

function StartOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function EndOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDate(Year, Month, Day));
end;

function StartOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Value));
end;

function EndOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Value));
end;

function StartOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Value), MonthOf(Value));
end;

function EndOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Value), MonthOf(Value));
end;

function StartOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value) - DayOfTheWeek(Value) + 1;
end;

function EndOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(Value) + 6);
end;

function StartOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value);
end;

function EndOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := IncMilliSecond(Trunc(Value), MSecsPerDay - 1);
end;

function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word; out Value: TDateTime): Boolean;
var
  Clock: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Value) and TryEncodeTime(Hour, Minute, Second, MilliSecond, Clock);
  if Result then
    Value := ComposeDateTime(Value, Clock);
end;

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), EncodeTime(Hour, Minute, Second, MilliSecond));
end;

procedure DecodeDateTime(const Value: TDateTime; out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  DecodeDate(Value, Year, Month, Day);
  DecodeTime(Value, Hour, Minute, Second, MilliSecond);
end;

function EncodeDateWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  if not IsValidDateWeek(Year, Week, WeekDay) then
    raise EConvertError.CreateFmt('%d %d %d is not a valid dateweek', [Year, Week, WeekDay]);
  Result := StartOfTheWeek(EncodeDate(Year, 1, 4)) + 7 * (Week - 1) + WeekDay - 1;
end;

procedure DecodeDateWeek(const Value: TDateTime; out Year, Week, WeekDay: Word);
begin
  Week := WeekOfTheYear(Value, Year);
  WeekDay := DayOfTheWeek(Value);
end;

function EncodeDateDay(Year, Day: Word): TDateTime;
begin
  if not IsValidDateDay(Year, Day) then
    raise EConvertError.CreateFmt('%d is not a valid day in year %d', [Day, Year]);
  Result := StartOfAYear(Year) + Day - 1;
end;

procedure DecodeDateDay(const Value: TDateTime; out Year, Day: Word);
begin
  Year := YearOf(Value);
  Day := DayOfTheYear(Value);
end;

function Chosen(Wanted, Present: Word): Word;
begin
  Result := IfThen(Wanted = RecodeLeaveFieldAsIs, Present, Wanted);
end;

function RecodeDateTime(const Value: TDateTime; Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := EncodeDateTime(Chosen(Year, YearOf(Value)), Chosen(Month, MonthOf(Value)), Chosen(Day, DayOf(Value)),
    Chosen(Hour, HourOf(Value)), Chosen(Minute, MinuteOf(Value)), Chosen(Second, SecondOf(Value)), Chosen(MilliSecond,
    MilliSecondOf(Value)));
end;

function RecodeDate(const Value: TDateTime; Year, Month, Day: Word): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), Value);
end;

function RecodeTime(const Value: TDateTime; Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := ComposeDateTime(Value, EncodeTime(Hour, Minute, Second, MilliSecond));
end;

function RecodeYear(const Value: TDateTime; Year: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Year := Year;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeMonth(const Value: TDateTime; Month: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Month := Month;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeDay(const Value: TDateTime; Day: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Day := Day;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeHour(const Value: TDateTime; Hour: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Hour := Hour;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeMinute(const Value: TDateTime; Minute: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Minute := Minute;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeSecond(const Value: TDateTime; Second: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.Second := Second;
  Result := SystemTimeToDateTime(Parts);
end;

function RecodeMilliSecond(const Value: TDateTime; MilliSecond: Word): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := Fields(Value);
  Parts.MilliSecond := MilliSecond;
  Result := SystemTimeToDateTime(Parts);
end;

function MinuteOfTheHour(const Value: TDateTime): Word;
begin
  Result := MinuteOf(Value);
end;

function SecondOfTheHour(const Value: TDateTime): Word;
begin
  Result := SecondOfTheDay(Value) mod 3600;
end;

function MilliSecondOfTheHour(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 3600000;
end;

function SecondOfTheMinute(const Value: TDateTime): Word;
begin
  Result := SecondOf(Value);
end;

function MilliSecondOfTheMinute(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 60000;
end;

function MilliSecondOfTheSecond(const Value: TDateTime): Word;
begin
  Result := MilliSecondOf(Value);
end;

function StartOfADay(Year, Day: Word): TDateTime;
begin
  Result := EncodeDateDay(Year, Day);
end;

function EndOfADay(Year, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateDay(Year, Day));
end;

function TryRecodeDateTime(const Value: TDateTime; Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Recoded: TDateTime): Boolean;
begin
  Result := True;
  try
    Recoded := RecodeDateTime(Value, Year, Month, Day, Hour, Minute, Second, MilliSecond);
  except
    on EConvertError do
      Result := False;
  end;
end;

function TryEncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word; out Value: TDateTime): Boolean;
begin
  Result := (Minutes < 60) and (Seconds < 60) and (MilliSeconds <= 1000);
  Value := (((Int64(Hours) * 60 + Minutes) * 60 + Seconds) * 1000 + MilliSeconds) / MSecsPerDay;
end;

function EncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word): TDateTime;
begin
  if not TryEncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification', [Hours, Minutes, Seconds,
      MilliSeconds]);
end;
