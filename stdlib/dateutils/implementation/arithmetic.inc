{ Adding to dates, measuring between them and comparing them, to the millisecond. }

{ Milliseconds from day 0, which unlike a TDateTime also rise steadily before it. }
function Linear(const Value: TDateTime): Int64;
begin
  with DateTimeToTimeStamp(Value) do
    Result := Int64(Date - DateDelta) * MSecsPerDay + Time;
end;

function FromLinear(MilliSeconds: Int64): TDateTime;
begin
  Result := TimeStampToDateTime(MSecsToTimeStamp(MilliSeconds + Int64(DateDelta) * MSecsPerDay));
end;

function IncYear(const Value: TDateTime; Count: Integer): TDateTime;
begin
  Result := IncMonth(Value, 12 * Count);
end;

function IncWeek(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count * (MSecsPerDay * 7));
end;

function WeeksBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B)) div (MSecsPerDay * 7);
end;

function WeekSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / (MSecsPerDay * 7);
end;

function IncDay(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count * MSecsPerDay);
end;

function DaysBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B)) div MSecsPerDay;
end;

function DaySpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / MSecsPerDay;
end;

function IncHour(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count * (MSecsPerSec * SecsPerHour));
end;

function HoursBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B)) div (MSecsPerSec * SecsPerHour);
end;

function HourSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / (MSecsPerSec * SecsPerHour);
end;

function IncMinute(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count * (MSecsPerSec * SecsPerMin));
end;

function MinutesBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B)) div (MSecsPerSec * SecsPerMin);
end;

function MinuteSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / (MSecsPerSec * SecsPerMin);
end;

function IncSecond(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count * MSecsPerSec);
end;

function SecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B)) div MSecsPerSec;
end;

function SecondSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / MSecsPerSec;
end;

function IncMilliSecond(const Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count);
end;

function MilliSecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(Linear(A) - Linear(B));
end;

function MilliSecondSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B);
end;

procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TDateTime;
  Count: Integer;
begin
  First := Min(Trunc(A), Trunc(B));
  Last := Max(Trunc(A), Trunc(B));
  Count := (YearOf(Last) - YearOf(First)) * 12 + MonthOf(Last) - MonthOf(First) - Ord(DayOf(Last) < DayOf(First));
  Years := Count div 12;
  Months := Count mod 12;
  Days := DaysBetween(Last, IncMonth(First, Count));
end;

function MonthsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(MonthSpan(A, B)));
  PeriodBetween(A, B, Years, Months, Days);
  Result := 12 * Years + Months;
end;

function YearsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
begin
  Result := MonthsBetween(A, B, Exact) div 12;
end;

function MonthSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function YearSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function WithinPastYears(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := YearsBetween(A, B) <= Count;
end;

function WithinPastMonths(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MonthsBetween(A, B) <= Count;
end;

function WithinPastWeeks(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := WeeksBetween(A, B) <= Count;
end;

function WithinPastDays(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := DaysBetween(A, B) <= Count;
end;

function WithinPastHours(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Count;
end;

function WithinPastMinutes(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Count;
end;

function WithinPastSeconds(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Count;
end;

function WithinPastMilliSeconds(const A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Count;
end;

function CompareDateTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Linear(A), Linear(B));
end;

function SameDateTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareDateTime(A, B) = 0;
end;

function DateTimeInRange(const Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := Min(CompareDateTime(Value, First), CompareDateTime(Last, Value)) >= Ord(not Inclusive);
end;

function CompareDate(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Trunc(A), Trunc(B));
end;

function SameDate(const A, B: TDateTime): Boolean;
begin
  Result := CompareDate(A, B) = 0;
end;

function DateInRange(const Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := Min(CompareDate(Value, First), CompareDate(Last, Value)) >= Ord(not Inclusive);
end;

function CompareTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Linear(TimeOf(A)), Linear(TimeOf(B)));
end;

function SameTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function TimeInRange(const Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
var
  IsAfter, IsBefore: Boolean;
begin
  IsAfter := CompareTime(Value, First) >= Ord(not Inclusive);
  IsBefore := CompareTime(Last, Value) >= Ord(not Inclusive);
  Result := IsAfter and IsBefore or (CompareTime(Last, First) < 0) and (IsAfter or IsBefore);
end;
