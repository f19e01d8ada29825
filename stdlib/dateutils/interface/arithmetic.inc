{ Adding to dates, measuring between them and comparing them, to the millisecond. }

const
  OneHour = TDateTime(1) / HoursPerDay;
  OneMinute = TDateTime(1) / MinsPerDay;
  OneSecond = TDateTime(1) / SecsPerDay;
  OneMillisecond = TDateTime(1) / MSecsPerDay;
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

function IncYear(const Value: TDateTime; Count: Integer = 1): TDateTime;
function IncWeek(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function WeeksBetween(const A, B: TDateTime): Int64;
function WeekSpan(const A, B: TDateTime): Double;
function IncDay(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function DaysBetween(const A, B: TDateTime): Int64;
function DaySpan(const A, B: TDateTime): Double;
function IncHour(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function HoursBetween(const A, B: TDateTime): Int64;
function HourSpan(const A, B: TDateTime): Double;
function IncMinute(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function MinutesBetween(const A, B: TDateTime): Int64;
function MinuteSpan(const A, B: TDateTime): Double;
function IncSecond(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function SecondsBetween(const A, B: TDateTime): Int64;
function SecondSpan(const A, B: TDateTime): Double;
function IncMilliSecond(const Value: TDateTime; Count: Int64 = 1): TDateTime;
function MilliSecondsBetween(const A, B: TDateTime): Int64;
function MilliSecondSpan(const A, B: TDateTime): Double;
procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
{ In months and years of average length, unless Exact. }
function MonthsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
function YearsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
function MonthSpan(const A, B: TDateTime): Double;
function YearSpan(const A, B: TDateTime): Double;
function WithinPastYears(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMonths(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastWeeks(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastDays(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastHours(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMinutes(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastSeconds(const A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMilliSeconds(const A, B: TDateTime; Count: Int64): Boolean;
function CompareDateTime(const A, B: TDateTime): TValueRelationship;
function SameDateTime(const A, B: TDateTime): Boolean;
function DateTimeInRange(const Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function CompareDate(const A, B: TDateTime): TValueRelationship;
function SameDate(const A, B: TDateTime): Boolean;
function DateInRange(const Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function CompareTime(const A, B: TDateTime): TValueRelationship;
function SameTime(const A, B: TDateTime): Boolean;
{ A range whose end is before its start runs over midnight. }
function TimeInRange(const Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
