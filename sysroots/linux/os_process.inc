{ The running process. }

procedure OsExit(Status: LongInt); noreturn;
begin
  repeat
    Kernel(SysExitGroup, Status);
  until False;
end;

function GetProcessID: SizeUInt;
begin
  Result := Kernel(SysProcessId);
end;

function StackTop: Pointer;
begin
  Result := StackBottom + StackLength;
end;

function OsExecutablePath: ShortString;
var
  Size: PtrInt;
begin
  Size := Kernel(SysReadLinkAt, AtWorkingDirectory, PtrInt(PChar('/proc/self/exe')), PtrInt(@Result[1]), 255);
  if Size > 0 then
    Result[0] := Chr(Size)
  else
    Result := StrPas(argv[0]);
end;

function OsEntropy: DWord;
var
  Time: array[0..1] of Int64;
begin
  Kernel(SysClockTime, 0, PtrInt(@Time));
  Result := DWord(Time[0] xor Time[1]);
end;
