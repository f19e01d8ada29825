{ Clocks and mapped memory. }

function FpClockGetTime(Clock: cint; out Time: TimeSpec): cint;
{ Linux keeps no time zone, so Zone is not read. }
function FpSetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
function FpTime: time_t;
function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
function FpMmap(Start: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
function FpMunmap(Start: Pointer; Size: TSize): cint;
function FpMprotect(Start: Pointer; Size: TSize; Protection: cint): cint;
function FpTime(var Time: time_t): time_t;
function FpTime(Time: ptime_t): time_t;
function FpTimes(var Used: Tms): TClock;
{ Returns the seconds that a signal cut off. }
function FpSleep(Seconds: cuint): cuint;
