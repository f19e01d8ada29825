{ Other ways of counting and writing time: Unix, Julian, ISO 8601, and a picture of one's own. }

function UniversalTimeToLocal(Value: TDateTime; MinutesEast: Integer): TDateTime;
begin
  Result := IncMinute(Value, MinutesEast);
end;

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Value: TDateTime; MinutesEast: Integer): TDateTime;
begin
  Result := IncMinute(Value, -MinutesEast);
end;

function LocalTimeToUniversal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, GetLocalTimeOffset);
end;

function DateTimeToUnix(const Value: TDateTime; IsUtc: Boolean): Int64;
begin
  Result := Floor64(Linear(Value) / MSecsPerSec) - Int64(UnixDateDelta) * SecsPerDay +
    GetLocalTimeOffset * SecsPerMin * Ord(not IsUtc);
end;

function UnixToDateTime(const Value: Int64; AsUtc: Boolean): TDateTime;
begin
  Result := IncSecond(UnixDateDelta, Value - GetLocalTimeOffset * SecsPerMin * Ord(not AsUtc));
end;

function DateTimeToJulianDate(const Value: TDateTime): Double;
begin
  Result := Linear(Value) / MSecsPerDay - JulianEpoch;
end;

function JulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := FromLinear(Round((Value + JulianEpoch) * MSecsPerDay));
end;

function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Value) - 2400000.5;
end;

function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Value + 2400000.5);
end;

function DateToISO8601(const Value: TDateTime; IsUtc: Boolean): string;
var
  West: Integer;
begin
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', Value);
  West := GetLocalTimeOffset * Ord(not IsUtc);
  if West = 0 then
    Result := Result + 'Z'
  else
    Result := Result + Format('%s%.2d:%.2d', [BoolToStr(West > 0, '-', '+'), Abs(West) div 60, Abs(West) mod 60]);
end;

function Take(var P: PChar; const Chars: TSysCharSet): Boolean;
begin
  Result := P^ in Chars;
  Inc(P, Ord(Result));
end;

{ -1 where there is no digit. }
function TakeNumber(var P: PChar; MostDigits: Integer): Integer;
begin
  Result := -Ord(not (P^ in ['0'..'9']));
  while (MostDigits > 0) and Take(P, ['0'..'9']) do
  begin
    Result := Result * 10 + Ord(P[-1]) - Ord('0');
    Dec(MostDigits);
  end;
end;

function TakeField(var P: PChar; Separator: Char): Integer;
begin
  Take(P, [Separator]);
  Result := TakeNumber(P, 2);
end;

{ The number of the name that P starts with, from 1, or 0. }
function TakeName(var P: PChar; const Names: array of string): Integer;
begin
  for Result := 1 to Length(Names) do
    if StrLIComp(P, PChar(Names[Result - 1]), Length(Names[Result - 1])) = 0 then
    begin
      Inc(P, Length(Names[Result - 1]));
      Exit;
    end;
  Result := 0;
end;

function TryISO8601ToDate(const S: string; out Value: TDateTime; AsUtc: Boolean): Boolean;
var
  P: PChar;
  Parts: TSystemTime;
  East, Scale: Integer;
begin
  P := PChar(S);
  Parts := Default(TSystemTime);
  Parts.Year := Word(TakeNumber(P, 4));
  Parts.Month := Word(TakeField(P, '-'));
  Parts.Day := Word(TakeField(P, '-'));
  if Take(P, ['T', ' ']) then
  begin
    Parts.Hour := Word(TakeNumber(P, 2));
    Parts.Minute := Max(TakeField(P, ':'), 0);
    Parts.Second := Max(TakeField(P, ':'), 0);
    Scale := 100 * Ord(Take(P, ['.', ',']));
    while Take(P, ['0'..'9']) do
    begin
      Inc(Parts.MilliSecond, Scale * (Ord(P[-1]) - Ord('0')));
      Scale := Scale div 10;
    end;
  end;
  East := 0;
  if not Take(P, ['Z']) and Take(P, ['+', '-']) then
  begin
    Scale := 1 - 2 * Ord(P[-1] = '-');
    East := Scale * 60 * TakeNumber(P, 2);
    Inc(East, Scale * Max(TakeField(P, ':'), 0));
  end;
  with Parts do
    Result := (P^ = #0) and TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Value);
  if Result then
    Value := IncMinute(Value, -East - GetLocalTimeOffset * Ord(not AsUtc));
end;

function ISO8601ToDate(const S: string; AsUtc: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, AsUtc) then
    raise EConvertError.CreateFmt('"%s" is not a valid date/time value.', [S]);
end;

function ISO8601ToDateDef(const S: string; Default: TDateTime; AsUtc: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, AsUtc) then
    Result := Default;
end;

function ScanDateTime(const Picture, S: string; const Settings: TFormatSettings; Start: Integer): TDateTime;
var
  P, Wanted: PChar;
  Parts: TSystemTime;
  Letter, LastLetter: Char;
  Size: Integer;

  procedure Require(IsRight: Boolean);
  begin
    if not IsRight then
      raise EConvertError.CreateFmt('"%s" does not match "%s" at position %d', [S, Picture, P - PChar(S) + 1]);
  end;

  function Number(MostDigits: Integer): Integer;
  begin
    Result := TakeNumber(P, MostDigits);
    Require(Result >= 0);
  end;

  procedure ReadField;
  begin
    case Letter of
      'Y': Parts.Year := Number(Max(Size, 2)) + 2000 * Ord(Size <= 2);
      'H': Parts.Hour := Number(2);
      'N': Parts.Minute := Number(2);
      'S': Parts.Second := Number(2);
      'Z': Parts.MilliSecond := Number(3);
      'D':
        if Size <= 2 then
          Parts.Day := Number(2)
        else
          Require((TakeName(P, Settings.LongDayNames) > 0) or (TakeName(P, Settings.ShortDayNames) > 0));
      'M':
        if Size <= 2 then
          Parts.Month := Number(2)
        else if Size = 3 then
          Parts.Month := TakeName(P, Settings.ShortMonthNames)
        else
          Parts.Month := TakeName(P, Settings.LongMonthNames);
    end;
  end;

begin
  P := PChar(S) + Start - 1;
  Wanted := PChar(Picture);
  Parts := Default(TSystemTime);
  LastLetter := #0;
  while Wanted^ <> #0 do
    if TakeName(Wanted, ['am/pm', 'ampm', 'a/p']) > 0 then
    begin
      Size := TakeName(P, [Settings.TimeAMString, Settings.TimePMString, 'a', 'p']);
      Require(Size > 0);
      Parts.Hour := Parts.Hour mod 12 + 12 * Ord(not Odd(Size));
    end
    else if UpCase(Wanted^) in ['Y', 'M', 'D', 'H', 'N', 'S', 'Z'] then
    begin
      Letter := UpCase(Wanted^);
      Size := 0;
      while Take(Wanted, [Letter, LowerCase(Letter)]) do
        Inc(Size);
      if (Letter = 'M') and (LastLetter = 'H') then
        Letter := 'N';
      ReadField;
      LastLetter := Letter;
    end
    else if Wanted^ in ['"', ''''] then
      Require(TakeName(P, [AnsiExtractQuotedStr(Wanted, Wanted^)]) > 0)
    else
    begin
      case Wanted^ of
        '?': Take(P, [#1..#255]);
        '/': Require(Take(P, [Settings.DateSeparator]));
        ':': Require(Take(P, [Settings.TimeSeparator]));
      else
        Require(Take(P, [Wanted^]));
      end;
      Inc(Wanted);
    end;
  Result := EncodeTime(Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
  if Parts.Year + Parts.Month + Parts.Day > 0 then
    Result := SystemTimeToDateTime(Parts);
end;

function ScanDateTime(const Picture, S: string; Start: Integer): TDateTime;
begin
  Result := ScanDateTime(Picture, S, DefaultFormatSettings, Start);
end;

function TryJulianDateToDateTime(const Value: Double; out Date: TDateTime): Boolean;
begin
  Date := JulianDateToDateTime(Value);
  Result := (Date >= MinDateTime) and (Date <= MaxDateTime);
end;

function TryModifiedJulianDateToDateTime(const Value: Double; out Date: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(Value + 2400000.5, Date);
end;

function UnixTimeStampToMac(const Value: Int64): Int64;
begin
  Result := Value + 2082844800;
end;

function MacTimeStampToUnix(const Value: Int64): Int64;
begin
  Result := Value - UnixTimeStampToMac(0);
end;

function DateTimeToMac(const Value: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(Value));
end;

function MacToDateTime(const Value: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(Value));
end;

function DateTimeToDosDateTime(const Value: TDateTime): LongInt;
begin
  Result := LongInt((YearOf(Value) - 1980) shl 25 or MonthOf(Value) shl 21 or DayOf(Value) shl 16 or
    HourOf(Value) shl 11 or MinuteOf(Value) shl 5 or SecondOf(Value) div 2);
end;

function DosDateTimeToDateTime(Stamp: LongInt): TDateTime;
begin
  Result := EncodeDateTime(Stamp shr 25 and 127 + 1980, Stamp shr 21 and 15, Stamp shr 16 and 31, Stamp shr 11 and 31,
    Stamp shr 5 and 63, Stamp and 31 * 2, 0);
end;

function TryISOStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryISO8601ToDate(S, Value);
end;

function TryISOStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryISO8601ToDate(S + 'T00:00:00', Value);
end;

function TryISOStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryISO8601ToDate('1899-12-30T' + S, Value);
end;
