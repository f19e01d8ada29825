{ TDateTime: whole days since 30 December 1899, and a fraction of a day that counts forwards even before then. }

function DaysBeforeYear(Year: LongInt): LongInt;
begin
  Dec(Year);
  Result := Year * 365 + Year div 4 - Year div 100 + Year div 400;
end;

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Earlier: Integer;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month in [1..12]) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year), Month]);
  if not Result then
    Exit;
  for Earlier := 1 to Month - 1 do
    Inc(Day, MonthDays[IsLeapYear(Year), Earlier]);
  Date := DaysBeforeYear(Year) + Day - DateDelta;
end;

function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < 24) and (Minute < 60) and (Second < 60) and (MilliSecond < 1000);
  if Result then
    Time := (((Hour * 60 + Minute) * 60 + Second) * 1000 + MilliSecond) / MSecsPerDay;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification', [Hour, Minute, Second, MilliSecond]);
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Trunc(Date) - Abs(Frac(Time))
  else
    Result := Trunc(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  MilliSeconds: Int64;
begin
  MilliSeconds := Trunc(Abs(DateTime) * MSecsPerDay + 0.5);
  Result.Time := MilliSeconds mod MSecsPerDay;
  if DateTime < 0 then
    MilliSeconds := -MilliSeconds;
  Result.Date := DateDelta + MilliSeconds div MSecsPerDay;
end;

function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(Stamp.Date - DateDelta, Stamp.Time / MSecsPerDay);
end;

function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
begin
  Result := Int64(Stamp.Date) * MSecsPerDay + Stamp.Time;
end;

function MSecsToTimeStamp(MilliSeconds: Comp): TTimeStamp;
begin
  Result.Date := Trunc(MilliSeconds) div MSecsPerDay;
  Result.Time := Trunc(MilliSeconds) mod MSecsPerDay;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days: LongInt;
begin
  Days := DateTimeToTimeStamp(Date).Date;
  Year := 0;
  Month := 0;
  Day := 0;
  if Days <= 0 then
    Exit;
  Year := Days div 366 + 1;
  while DaysBeforeYear(Year + 1) < Days do
    Inc(Year);
  Day := Days - DaysBeforeYear(Year);
  Month := 1;
  while Day > MonthDays[IsLeapYear(Year), Month] do
  begin
    Dec(Day, MonthDays[IsLeapYear(Year), Month]);
    Inc(Month);
  end;
end;

function DecodeDateFully(const Date: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
begin
  DecodeDate(Date, Year, Month, Day);
  WeekDay := DayOfWeek(Date);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  Elapsed: LongInt;
begin
  Elapsed := DateTimeToTimeStamp(Time).Time;
  Hour := Elapsed div 3600000;
  Minute := Elapsed div 60000 mod 60;
  Second := Elapsed div 1000 mod 60;
  MilliSecond := Elapsed mod 1000;
end;

function DayOfWeek(DateTime: TDateTime): Integer;
begin
  Result := (Trunc(DateTime) + DateDelta) mod 7 + 1;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out Parts: TSystemTime);
begin
  DecodeDateFully(DateTime, Parts.Year, Parts.Month, Parts.Day, Parts.DayOfWeek);
  Dec(Parts.DayOfWeek);
  DecodeTime(DateTime, Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
end;

function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(Parts.Year, Parts.Month, Parts.Day), EncodeTime(Parts.Hour, Parts.Minute,
    Parts.Second, Parts.MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; Months: Integer);
begin
  Inc(Months, Year * 12 + Month - 1);
  Year := Months div 12;
  Month := Months mod 12 + 1;
  Day := Lesser(Day, MonthDays[IsLeapYear(Year), Month]);
end;

function IncMonth(const DateTime: TDateTime; Months: Integer): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, Months);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

function FloatToDateTime(const Value: Extended): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then
    ConvertError(SInvalidDateTime, FloatToStr(Value));
  Result := Value;
end;

function Now: TDateTime;
var
  MilliSeconds: Int64;
begin
  MilliSeconds := OsUnixMilliSeconds;
  Result := UnixDateDelta + (MilliSeconds + Int64(OsLocalOffset(MilliSeconds div 1000)) * 1000) / MSecsPerDay;
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

procedure GetLocalTime(var Parts: TSystemTime);
begin
  DateTimeToSystemTime(Now, Parts);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetLocalTimeOffset: Integer;
begin
  Result := -OsLocalOffset(OsUnixMilliSeconds div 1000) div SecsPerMin;
end;

function FileDateToDateTime(FileDate: Int64): TDateTime;
begin
  Result := UnixDateDelta + (FileDate + OsLocalOffset(FileDate)) / SecsPerDay;
end;

function DateTimeToFileDate(DateTime: TDateTime): Int64;
begin
  with DateTimeToTimeStamp(DateTime) do
    Result := Int64(Date - DateDelta - UnixDateDelta) * SecsPerDay + Time div 1000;
  Dec(Result, OsLocalOffset(Result - OsLocalOffset(Result)));
end;
