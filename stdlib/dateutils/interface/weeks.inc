{ Dates given by a week of the year or the month, a day of the year, or the Nth weekday of a month. }

const
  WeeksPerFortnight = 2;
function IsValidDateDay(Year, Day: Word): Boolean;
function IsValidDateWeek(Year, Week, WeekDay: Word): Boolean;
function IsValidDateMonthWeek(Year, Month, Week, WeekDay: Word): Boolean;
function PreviousDayOfWeek(WeekDay: Word): Word;
function TryEncodeDateWeek(Year, Week: Word; out Value: TDateTime; WeekDay: Word = 1): Boolean;
function TryEncodeDateDay(Year, Day: Word; out Value: TDateTime): Boolean;
function TryEncodeDateMonthWeek(Year, Month, Week, WeekDay: Word; out Value: TDateTime): Boolean;
function EncodeDateMonthWeek(Year, Month, Week, WeekDay: Word): TDateTime;
procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, WeekDay: Word);
function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
function TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word; out Value: TDateTime): Boolean;
function EncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word): TDateTime;
procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, WeekDay: Word);
