{ The system calls that only Linux has. One that fails returns -1 and sets errno. }
unit Linux;

{$packrecords c}

interface

uses
  CTypes, UnixType, BaseUnix;

{$I constants/events.inc}

type
  clockid_t = cint;

  TSysInfo = record
    uptime: clong;
    loads: array[0..2] of culong;
    totalram, freeram, sharedram, bufferram, totalswap, freeswap: culong;
    procs, pad: cushort;
    totalhigh, freehigh: culong;
    mem_unit: cuint;
    reserved: array[0..7] of Byte;
  end;
  PSysInfo = ^TSysInfo;

  EPoll_Data = record
    case Byte of
      0: (ptr: Pointer);
      1: (fd: cint);
      2: (u32: cuint);
      3: (u64: cuint64);
  end;
  TEPoll_Data = EPoll_Data;
  PEPoll_Data = ^EPoll_Data;

  EPoll_Event = {$ifdef CPUX86_64} packed {$endif} record
    Events: cuint32;
    Data: TEPoll_Data;
  end;
  TEPoll_Event = EPoll_Event;
  PEPoll_Event = ^EPoll_Event;

  { The name has `len` bytes, and then the next event follows. }
  inotify_event = record
    wd: cint;
    mask, cookie, len: cuint32;
    name: Char;
  end;
  Pinotify_event = ^inotify_event;

function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
function clock_getres(Clock: clockid_t; Resolution: PTimeSpec): cint;
function SysInfo(Info: PSysInfo): cint;
function FDataSync(Handle: cint): cint;
procedure sched_yield;

function epoll_create(Size: cint): cint;
function epoll_ctl(Poller, Operation, Handle: cint; Event: PEPoll_Event): cint;
function epoll_wait(Poller: cint; Events: PEPoll_Event; Room, Milliseconds: cint): cint;

function inotify_init: cint;
function inotify_init1(Flags: cint): cint;
function inotify_add_watch(Watcher: cint; Path: PChar; Mask: cuint32): cint;
function inotify_rm_watch(Watcher, Watch: cint): cint;

implementation

{$I system_calls.inc}
{$I answer.inc}

function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
begin
  Result := FpClockGetTime(Clock, Time^);
end;

function clock_getres(Clock: clockid_t; Resolution: PTimeSpec): cint;
begin
  Result := Answer(Kernel(SysClockResolution, Clock, PtrInt(Resolution)));
end;

function SysInfo(Info: PSysInfo): cint;
begin
  Result := Answer(Kernel(SysSystemInfo, PtrInt(Info)));
end;

function FDataSync(Handle: cint): cint;
begin
  Result := Answer(Kernel(SysSyncData, Handle));
end;

procedure sched_yield;
begin
  ThreadSwitch;
end;

function epoll_create(Size: cint): cint;
begin
  if Size <= 0 then
    Exit(Answer(-ESysEINVAL));
  Result := Answer(Kernel(SysEpollCreate, 0));
end;

function epoll_ctl(Poller, Operation, Handle: cint; Event: PEPoll_Event): cint;
begin
  Result := Answer(Kernel(SysEpollControl, Poller, Operation, Handle, PtrInt(Event)));
end;

function epoll_wait(Poller: cint; Events: PEPoll_Event; Room, Milliseconds: cint): cint;
begin
  Result := Answer(Kernel(SysEpollWait, Poller, PtrInt(Events), Room, Milliseconds, 0, 0));
end;

function inotify_init: cint;
begin
  Result := inotify_init1(0);
end;

function inotify_init1(Flags: cint): cint;
begin
  Result := Answer(Kernel(SysWatchCreate, Flags));
end;

function inotify_add_watch(Watcher: cint; Path: PChar; Mask: cuint32): cint;
begin
  Result := Answer(Kernel(SysWatchAdd, Watcher, PtrInt(Path), PtrInt(Mask)));
end;

function inotify_rm_watch(Watcher, Watch: cint): cint;
begin
  Result := Answer(Kernel(SysWatchRemove, Watcher, Watch));
end;

end.
