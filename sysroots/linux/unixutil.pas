{ Dates as the Unix units count them. }
unit UnixUtil;

interface

var
  { Seconds east of Greenwich when the program started. }
  TZSeconds: LongInt;

function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
procedure JulianToGregorian(Julian: LongInt; var Year, Month, Day: Word);
function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): LongInt;
procedure EpochToLocal(Epoch: LongInt; var Year, Month, Day, Hour, Minute, Second: Word);

implementation

uses
  SysUtils, Unix;

const
  { The Julian day numbers of TDateTime's zero, and of the first of January 1970. }
  JulianZero = 2415019;
  JulianEpoch = 2440588;

function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
begin
  Result := Trunc(EncodeDate(Year, Month, 1)) + Day - 1 + JulianZero;
end;

procedure JulianToGregorian(Julian: LongInt; var Year, Month, Day: Word);
begin
  DecodeDate(Julian - JulianZero, Year, Month, Day);
end;

function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): LongInt;
begin
  Result := (GregorianToJulian(Year, Month, Day) - JulianEpoch) * SecsPerDay + Hour * 3600 + Minute * 60 + Second
    - TZSeconds;
end;

procedure EpochToLocal(Epoch: LongInt; var Year, Month, Day, Hour, Minute, Second: Word);
var
  Seconds: Int64;
begin
  Seconds := Int64(JulianEpoch) * SecsPerDay + Epoch + TZSeconds;
  JulianToGregorian(Seconds div SecsPerDay, Year, Month, Day);
  Hour := Seconds div 3600 mod 24;
  Minute := Seconds div 60 mod 60;
  Second := Seconds mod 60;
end;

begin
  TZSeconds := Unix.TZSeconds;
end.
