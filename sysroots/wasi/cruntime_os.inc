{ The part of CRuntime that calls WASI. }

uses
  Errors, PxxWasi;

{$I cruntime_posix.inc}

procedure EndProcess(Status: LongInt); external 'wasi_snapshot_preview1' name 'proc_exit';

procedure CQuit(Status: LongInt); public name 'pxx_c_quit';
begin
  EndProcess(Status);
end;

procedure CSleep(Nanoseconds: Int64); public name 'pxx_c_sleep';
begin
  PxxSleep((Nanoseconds + 999999) div 1000000);
end;

{ WASI has no time zone. }
function CZone(Moment: Int64): LongInt; public name 'pxx_c_zone';
begin
  Result := 0;
end;
