{ Clocks and mapped memory. }

function FpClockGetTime(Clock: cint; out Time: TimeSpec): cint;
begin
  Result := Answer(Kernel(SysClockTime, Clock, PtrInt(@Time)));
end;

function FpSetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
var
  Precise: TimeSpec;
begin
  if Time = nil then
    Exit(0);
  Precise.tv_sec := Time^.tv_sec;
  Precise.tv_nsec := Time^.tv_usec * 1000;
  Result := Answer(Kernel(SysSetClock, CLOCK_REALTIME, PtrInt(@Precise)));
end;

function FpTime: time_t;
var
  Time: TimeSpec;
begin
  FpClockGetTime(CLOCK_REALTIME, Time);
  Result := Time.tv_sec;
end;

function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
begin
  Result := Answer(Kernel(SysClockSleep, CLOCK_MONOTONIC, 0, PtrInt(Wanted), PtrInt(Left)));
end;

function FpMmap(Start: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
begin
{$ifdef CPU32}
  { The kernel counts in pages. }
  if Offset and 4095 <> 0 then
    Exit(Pointer(Answer(-ESysEINVAL)));
  Offset := Offset shr 12;
{$endif}
  Result := Pointer(Answer(Kernel(SysMap, PtrInt(Start), Size, Protection, Flags, Handle, Offset)));
end;

function FpMunmap(Start: Pointer; Size: TSize): cint;
begin
  Result := Answer(Kernel(SysUnmap, PtrInt(Start), Size));
end;

function FpMprotect(Start: Pointer; Size: TSize; Protection: cint): cint;
begin
  Result := Answer(Kernel(SysProtect, PtrInt(Start), Size, Protection));
end;

function FpTime(var Time: time_t): time_t;
begin
  Time := FpTime();
  Result := Time;
end;

function FpTime(Time: ptime_t): time_t;
begin
  Result := FpTime();
  if Time <> nil then
    Time^ := Result;
end;

function FpTimes(var Used: Tms): TClock;
begin
  Result := TClock(Answer(Kernel(SysTimes, PtrInt(@Used))));
end;

function FpSleep(Seconds: cuint): cuint;
var
  Time: TimeSpec;
begin
  Time.tv_sec := Seconds;
  Time.tv_nsec := 0;
  Result := Ord(FpNanoSleep(@Time, @Time) < 0) * Time.tv_sec;
end;
