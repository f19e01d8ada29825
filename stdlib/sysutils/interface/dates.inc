{ TDateTime: whole days since 30 December 1899, and a fraction of a day that counts forwards even before then. }

type
  TDayTable = array[1..12] of Word;
  PDayTable = ^TDayTable;

  TSystemTime = record
    Year, Month, DayOfWeek, Day, Hour, Minute, Second, MilliSecond: Word;
  end;

  { Milliseconds since midnight, and days in which 1 January of year 1 is day 1. }
  TTimeStamp = record
    Time, Date: LongInt;
  end;

const
  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = SecsPerMin * MinsPerHour;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  DateDelta = 693594;
  UnixDateDelta = 25569;
  JulianEpoch = TDateTime(-2415018.5);
  UnixEpoch = JulianEpoch + TDateTime(2440587.5);
  MinDateTime: TDateTime = -693593.0;
  MaxDateTime: TDateTime = 2958465.99999999;
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

function IsLeapYear(Year: Word): Boolean;
function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
function EncodeDate(Year, Month, Day: Word): TDateTime;
function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
function ComposeDateTime(Date, Time: TDateTime): TDateTime;
function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
function MSecsToTimeStamp(MilliSeconds: Comp): TTimeStamp;
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
{ Returns whether the year is a leap year. }
function DecodeDateFully(const Date: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
{ Sunday is 1. }
function DayOfWeek(DateTime: TDateTime): Integer;
procedure DateTimeToSystemTime(DateTime: TDateTime; out Parts: TSystemTime);
function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
procedure IncAMonth(var Year, Month, Day: Word; Months: Integer = 1);
function IncMonth(const DateTime: TDateTime; Months: Integer = 1): TDateTime;
procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);
procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
function FloatToDateTime(const Value: Extended): TDateTime;

function Now: TDateTime;
function Date: TDateTime;
function Time: TDateTime;
procedure GetLocalTime(var Parts: TSystemTime);
function CurrentYear: Word;
{ Minutes to add to local time to get UTC. }
function GetLocalTimeOffset: Integer;
{ A file's date is a Unix time. }
function FileDateToDateTime(FileDate: Int64): TDateTime;
function DateTimeToFileDate(DateTime: TDateTime): Int64;
