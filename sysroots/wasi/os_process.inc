{ The running module. }

type
  TWasiTimer = record
    Tag: QWord;
    EventKind: Byte;
    Padding: DWord;
    Clock: DWord;
    Nanoseconds, Precision: Int64;
    Flags: Word;
  end;

procedure OsExit(Status: LongInt); noreturn; external Wasi name 'proc_exit';
function WasiAwait(constref Timer: TWasiTimer; out Events; Count: SizeInt; out Happened: SizeInt): LongInt;
  external Wasi name 'poll_oneoff';

{ The module is the only process that it can see. }
function GetProcessID: SizeUInt;
begin
  Result := 1;
end;

function StackTop: Pointer;
begin
  Result := StackBottom + StackLength;
end;

procedure PxxSleep(Milliseconds: Cardinal);
var
  Timer: TWasiTimer;
  Event: array[0..3] of QWord;
  Happened: SizeInt;
begin
  Timer := Default(TWasiTimer);
  Timer.Clock := MonotonicClock;
  Timer.Nanoseconds := Int64(Milliseconds) * 1000000;
  WasiAwait(Timer, Event, 1, Happened);
end;

function OsExecutablePath: ShortString;
begin
  Result := StrPas(argv[0]);
end;

function OsEntropy: DWord;
begin
  WasiRandom(Result, SizeOf(Result));
end;
