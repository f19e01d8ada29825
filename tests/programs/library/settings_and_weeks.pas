program SettingsAndWeeks;

uses
  SysUtils, Classes, IniFiles, Contnrs, DateUtils, StrUtils, Types;

procedure UseSettings;
var
  Stream: TStringStream;
  Settings: TIniFile;
  Lines: TStringList;
begin
  Stream := TStringStream.Create('[a]'#10';note'#10'long=one \'#10'two'#10'on=yes'#10'bytes=4869'#10'stray'#10);
  Settings := TIniFile.Create(Stream, [ifoEscapeLineFeeds]);
  Lines := TStringList.Create;
  WriteLn(Settings.ReadString('A', 'long', ''), ' ', Settings.ReadBool('a', 'on', True));
  Settings.SetBoolStringValues(True, ['yes']);
  WriteLn(Settings.ReadBool('a', 'on', False));
  Settings.ReadSectionValues('a', Lines, [svoIncludeComments]);
  WriteLn(Lines.CommaText);
  Settings.Free;
  Lines.Free;
  Stream.Free;
end;

procedure UseBuckets;
var
  Buckets: TBucketList;
  I: PtrUInt;
begin
  Buckets := TBucketList.Create;
  for I := 1 to 100 do
    Buckets.Add(Pointer(I), Pointer(I * I));
  Buckets.Remove(Pointer(7));
  WriteLn(PtrUInt(Buckets[Pointer(100)]), ' ', Buckets.Exists(Pointer(7)), ' ', Buckets.Exists(Pointer(8)));
  Buckets.Free;
end;

var
  Year, Month, Week, Day: Word;
  Found: TDateTime;
  Area: TRect;
begin
  UseSettings;
  UseBuckets;
  DecodeDateMonthWeek(EncodeDate(2021, 1, 2), Year, Month, Week, Day);
  WriteLn(Year, ' ', Month, ' ', Week, ' ', Day, ' ', DateToISO8601(EncodeDateMonthWeek(Year, Month, Week, Day)));
  WriteLn(DateToISO8601(EncodeDayOfWeekInMonth(2024, 11, 4, DayThursday)), ' ',
    TryEncodeDayOfWeekInMonth(2023, 2, 5, DayMonday, Found), ' ', PreviousDayOfWeek(DayMonday));
  WriteLn(DateTimeToDosDateTime(EncodeDateTime(2001, 2, 3, 4, 5, 6, 0)), ' ', DateTimeToMac(EncodeDate(2001, 1, 1)));
  WriteLn(XorEncode('key', 'text'), ' ', XorDecode('key', XorEncode('key', 'text')), ' ', FindPart('b?d', 'abcde'));
  WriteLn(SearchBuf('cat concat Cat!', 15, 1, 0, 'cat', [soDown, soWholeWord]));
  Area := TRect.Create(Point(9, 8), Point(1, 2), True);
  WriteLn(Area.Left, ' ', Area.Bottom, ' ', Area.Size.cx, ' ', Hash('a message of some length'));
end.
