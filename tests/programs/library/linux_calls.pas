{ Clocks, epoll, inotify, a pseudo-terminal, and Unix's dates. }
{ except: wasm32 because it is not Linux }
program LinuxCalls;

uses
  BaseUnix, UnixType, UnixUtil, Linux, TermIO;

procedure WaitForEvents;
var
  Poller, Watcher, Handle: cint;
  Event: EPoll_Event;
  Found: array[0..1] of EPoll_Event;
  Changes: array[0..63] of inotify_event;
begin
  Poller := epoll_create(1);
  Watcher := inotify_init;
  Event.Events := EPOLLIN;
  Event.Data.u64 := $1122334455667788;
  Write(inotify_add_watch(Watcher, '.', IN_CREATE), ' ', epoll_ctl(Poller, EPOLL_CTL_ADD, Watcher, @Event), ' ');
  Write(epoll_wait(Poller, @Found[0], 2, 0), ' ');
  Handle := FpOpen('made', O_CREAT or O_WRONLY, &600);
  WriteLn(FDataSync(Handle), ' ', epoll_wait(Poller, @Found[0], 2, 5000), ' ', HexStr(Found[0].Data.u64, 16));
  FpRead(Watcher, Changes, SizeOf(Changes));
  Write(PChar(@Changes[0].name), ' ', Changes[0].mask = IN_CREATE, ' ', inotify_rm_watch(Watcher, 1), ' ');
  WriteLn(inotify_rm_watch(Watcher, 1), ' ', FpGetErrno = ESysEINVAL, ' ', IsATTY(Handle));
  FpUnlink('made');
end;

procedure ChangeModes;
var
  Terminal: cint;
  Modes: Termios;
  Size: TWinSize = (ws_row: 33; ws_col: 101; ws_xpixel: 0; ws_ypixel: 0);
begin
  Terminal := FpOpen('/dev/ptmx', O_RDWR or O_NOCTTY);
  Modes := Default(Termios);
  Write(IsATTY(Terminal), ' ', TCGetAttr(Terminal, Modes), ' ', Modes.c_lflag and ECHO <> 0, ' ');
  CFMakeRaw(Modes);
  CFSetOSpeed(Modes, B9600);
  TCSetAttr(Terminal, TCSAFLUSH, Modes);
  Modes := Default(Termios);
  TCGetAttr(Terminal, Modes);
  FpIOCtl(Terminal, TIOCSWINSZ, @Size);
  Size := Default(TWinSize);
  FpIOCtl(Terminal, TIOCGWINSZ, @Size);
  WriteLn(Modes.c_lflag and ECHO <> 0, ' ', Modes.c_cflag and CBAUD = B9600, ' ', Size.ws_col, ' ',
    TCFlush(Terminal, TCIOFLUSH), ' ', TCDrain(Terminal));
end;

var
  Time: TimeSpec;
  Info: TSysInfo;
  Year, Month, Day, Hour, Minute, Second: Word;
begin
  Write(clock_gettime(CLOCK_REALTIME, @Time), ' ', Abs(Time.tv_sec - FpTime) < 60, ' ');
  WriteLn(clock_getres(CLOCK_MONOTONIC, @Time), ' ', Time.tv_sec, ' ', SysInfo(@Info), ' ', Info.totalram > 0);
  WaitForEvents;
  ChangeModes;
  TZSeconds := 3600;
  EpochToLocal(951865199, Year, Month, Day, Hour, Minute, Second);
  WriteLn(Year, '-', Month, '-', Day, ' ', Hour, ':', Minute, ':', Second, ' ', GregorianToJulian(1600, 3, 1), ' ',
    LocalToEpoch(Year, Month, Day, Hour, Minute, Second));
end.
