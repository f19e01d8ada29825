{ Dates as fields and as text, and calendar arithmetic, also before day 0. }

uses
  SysUtils, DateUtils;

procedure Show(Value: TDateTime);
begin
  WriteLn(FormatDateTime('ddd yyyy-mm-dd hh:nn:ss.zzz', Value), WeekOf(Value):3, DayOfTheYear(Value):4);
end;

var
  Start: TDateTime;
begin
  Start := EncodeDateTime(2004, 1, 31, 16, 5, 6, 70);
  WriteLn(FormatDateTime('c|dddd d mmmm yy|h:m am/pm|"q" t', Start));
  Show(IncMonth(Start));
  Show(IncSecond(Start, -SecsPerDay * 31));
  Show(EndOfTheMonth(IncYear(IncMonth(Start), 1)));
  Show(StartOfTheWeek(Start));
  Show(EncodeDateWeek(2009, 53, 7));
  WriteLn(FormatDateTime('yyyy-mm-dd hh:nn', IncHour(EncodeDateTime(1899, 12, 28, 23, 0, 0, 0), 2)));
  Show(StrToDateTime('1-2-2003 1:04 pm'));
  Show(ISO8601ToDate('2020-02-29T23:30:00.500+01:00'));
  Show(ScanDateTime('dd/mm/yyyy hh:nn', '05-06-2007 08:09'));
  Show(UnixToDateTime(1000000000));
  WriteLn(DateToISO8601(Start), ' ', DateTimeToUnix(RecodeMilliSecond(Start, 0)), ' ', DaysBetween(Start,
    EncodeDate(2000, 1, 1)), ' ', YearsBetween(Start, EncodeDate(1990, 6, 1)));
  WriteLn(TryStrToDate('31-2-2003', Start), TryStrToTime('25:00', Start), IsValidDate(1900, 2, 29));
end.
