{ The local time zone: a TZif file's transitions (RFC 8536), and after the last of them a POSIX TZ rule. }

const
  SecondsPerDay = 86400;

type
  { The Week-th Weekday of Month, where week 5 is the last, at Time seconds of local time. }
  TZoneChange = record
    Month, Week, Weekday, Time: LongInt;
  end;

var
  ZoneLock: TRTLCriticalSection;
  ZoneIsLoaded: Boolean;
  Transitions: array of record
    Time: Int64;
    Offset: LongInt;
  end;
  StandardOffset, SummerOffset: LongInt;
  SummerStart, SummerEnd: TZoneChange;

function ReadWholeFile(const Path: RawByteString): RawByteString;
var
  Handle: cint;
  Info: Stat;
begin
  Result := '';
  Handle := FpOpen(Path, O_RDONLY);
  if Handle < 0 then
    Exit;
  if FpFStat(Handle, Info) = 0 then
    SetLength(Result, Info.st_size);
  SetLength(Result, FpRead(Handle, PChar(Result), Length(Result)));
  FpClose(Handle);
end;

function Take(var P: PChar; Wanted: Char): Boolean;
begin
  Result := P^ = Wanted;
  Inc(P, Ord(Result));
end;

function TakeNumber(var P: PChar): LongInt;
begin
  Result := 0;
  while P^ in ['0'..'9'] do
  begin
    Result := Result * 10 + Ord(P^) - Ord('0');
    Inc(P);
  end;
end;

function TakeTime(var P: PChar): LongInt;
var
  Negative: Boolean;
begin
  Take(P, '+');
  Negative := Take(P, '-');
  Result := 3600 * TakeNumber(P);
  if Take(P, ':') then
    Inc(Result, 60 * TakeNumber(P));
  if Take(P, ':') then
    Inc(Result, TakeNumber(P));
  if Negative then
    Result := -Result;
end;

function TakeName(var P: PChar): Boolean;
begin
  Result := P^ in ['<', 'A'..'Z', 'a'..'z'];
  if Take(P, '<') then
    while (P^ <> #0) and not Take(P, '>') do
      Inc(P)
  else
    while P^ in ['A'..'Z', 'a'..'z'] do
      Inc(P);
end;

function TakeChange(var P: PChar; out Change: TZoneChange): Boolean;
begin
  Result := Take(P, ',') and Take(P, 'M');
  Change.Month := TakeNumber(P);
  Take(P, '.');
  Change.Week := TakeNumber(P);
  Take(P, '.');
  Change.Weekday := TakeNumber(P);
  Change.Time := 2 * 3600;
  if Take(P, '/') then
    Change.Time := TakeTime(P);
end;

procedure LoadRule(P: PChar);
begin
  TakeName(P);
  StandardOffset := -TakeTime(P);
  SummerOffset := StandardOffset;
  if not TakeName(P) then
    Exit;
  SummerOffset := StandardOffset + 3600;
  if P^ <> ',' then
    SummerOffset := -TakeTime(P);
  if not (TakeChange(P, SummerStart) and TakeChange(P, SummerEnd)) then
    SummerOffset := StandardOffset;
end;

function LoadZoneFile(const Bytes: RawByteString): Boolean;
const
  HeaderSize = 44;
  TypeSize = 6;
var
  Header, Times, Kinds, Types: PChar;
  I: SizeInt;

  function Count(Index: LongInt): Int64;
  begin
    Result := BEtoN(PCardinal(Header + 20)[Index]);
  end;

  { The end of the header's data, in which a time has TimeSize bytes, or nil if the file is cut short. }
  function DataEnd(TimeSize: LongInt): PChar;
  begin
    Result := Header + HeaderSize + Count(0) + Count(1) + Count(2) * (TimeSize + 4) + Count(3) * (TimeSize + 1) +
      Count(4) * TypeSize + Count(5);
    if Result - PChar(Bytes) + HeaderSize * Ord(TimeSize = 4) >= Length(Bytes) then
      Result := nil;
  end;

begin
  if (Length(Bytes) < HeaderSize) or (Copy(Bytes, 1, 4) <> 'TZif') then
    Exit(False);
  Header := PChar(Bytes);
  Header := DataEnd(4);
  Result := (Header <> nil) and (DataEnd(8) <> nil);
  if not Result then
    Exit;
  Times := Header + HeaderSize;
  Kinds := Times + 8 * Count(3);
  Types := Kinds + Count(3);
  SetLength(Transitions, Count(3));
  for I := 0 to High(Transitions) do
  begin
    Transitions[I].Time := BEtoN(Unaligned(PInt64(Times)[I]));
    Transitions[I].Offset := BEtoN(Unaligned(PLongInt(Types + TypeSize * Ord(Kinds[I]))^));
  end;
  LoadRule(DataEnd(8) + 1);
end;

procedure LoadZone;
var
  Name: RawByteString;
begin
  Name := FpGetEnv('TZ');
  if Copy(Name, 1, 1) = ':' then
    Delete(Name, 1, 1);
  if FpGetEnv('TZ') = nil then
    LoadZoneFile(ReadWholeFile('/etc/localtime'))
  else if Copy(Name, 1, 1) = '/' then
    LoadZoneFile(ReadWholeFile(Name))
  else if (Name <> '') and not LoadZoneFile(ReadWholeFile('/usr/share/zoneinfo/' + Name)) then
    LoadRule(PChar(Name));
end;

{ Days from 1970 to the first of a month, which may be 13. }
function DaysToMonth(Year, Month: Int64): Int64;
begin
  Dec(Year, Ord(Month < 3));
  Month := (Month + 9) mod 12;
  Result := Year * 365 + Year div 4 - Year div 100 + Year div 400 + (153 * Month + 2) div 5 - 719468;
end;

function LocalTimeOf(const Change: TZoneChange; Year: Int64): Int64;
const
  Thursday = 4;
begin
  Result := DaysToMonth(Year, Change.Month);
  Inc(Result, (Change.Weekday - (Result + Thursday) mod 7 + 7) mod 7 + 7 * (Change.Week - 1));
  if Result >= DaysToMonth(Year + Change.Month div 12, Change.Month mod 12 + 1) then
    Dec(Result, 7);
  Result := Result * SecondsPerDay + Change.Time;
end;

function ZoneOffset(Time: Int64): LongInt;
const
  SecondsPerYear = 31556952;
var
  I: SizeInt;
  Starts, Ends: Int64;
begin
  I := High(Transitions);
  while (I > 0) and (Transitions[I].Time > Time) do
    Dec(I);
  if I < High(Transitions) then
    Exit(Transitions[I].Offset);
  Result := StandardOffset;
  if SummerOffset = StandardOffset then
    Exit;
  Starts := LocalTimeOf(SummerStart, 1970 + Time div SecondsPerYear) - StandardOffset;
  Ends := LocalTimeOf(SummerEnd, 1970 + Time div SecondsPerYear) - SummerOffset;
  if (Time >= Starts) xor (Time >= Ends) xor (Starts > Ends) then
    Result := SummerOffset;
end;
