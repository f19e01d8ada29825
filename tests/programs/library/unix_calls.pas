{ except: wasm32 because it has no processes }
program UnixCalls;

uses
  SysUtils, Classes, BaseUnix, Unix, Process, Pipes;

var
  Handle, Other: cint;
  Buffer: array[0..3] of Char = '....';
  Handles: TFDSet;
  Signals: TSigSet;
  Info: Stat;
  Limit: TRLimit;
  Disk: TStatFS;
  Reading: TInputPipeStream;
  Writing: TOutputPipeStream;
  Words: TStringList;
begin
  Handle := FpOpen('data', O_RDWR or O_CREAT);
  FpPWrite(Handle, PChar('abcdef'), 6, 2);
  WriteLn(FpPRead(Handle, PChar(@Buffer), 3, 4), ' ', Buffer, ' ', FpLSeek(Handle, 0, SEEK_CUR));
  FpClose(Handle);
  WriteLn(FpMkFifo('queue', &600), ' ', FpLStat(PChar('queue'), @Info), ' ', FpS_ISFIFO(Info.st_mode));

  AssignPipe(Handle, Other);
  FpFD_ZERO(Handles);
  FpFD_SET(Handle, Handles);
  Write(FpSelect(Handle + 1, @Handles, nil, nil, 1), ' ');
  FpWrite(Other, Buffer, 1);
  FpFD_SET(Handle, Handles);
  WriteLn(FpSelect(Handle + 1, @Handles, nil, nil, 1000), ' ', FpFD_ISSET(Handle, Handles));

  FpSigFillSet(Signals);
  FpSigDelSet(Signals, SIGINT);
  WriteLn(FpSigIsMember(Signals, SIGINT), FpSigIsMember(Signals, SIGQUIT), ' ', FpAlarm(100), ' ', FpAlarm(0) > 90);
  WriteLn(FpGetRLimit(RLIMIT_NOFILE, @Limit), ' ', Limit.rlim_cur > 16, ' ', FpGetPgrp > 0, ' ', FpGetEGid = FpGetGid);
  WriteLn(FpStatFS(PChar('.'), @Disk), ' ', Disk.namelen, ' ', DiskSize(0) > DiskFree(0));

  CreatePipeStreams(Reading, Writing);
  Writing.WriteAnsiString('through');
  WriteLn(Reading.NumBytesAvailable, ' ', Reading.ReadAnsiString, ' ', Reading.Position);
  Reading.Free;
  Writing.Free;
  Words := TStringList.Create;
  CommandToList('run "two words"  x''y z''', Words);
  Write(Words.Text);
  Words.Free;
end.
