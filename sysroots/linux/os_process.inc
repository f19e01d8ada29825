{ The running process. }

var
  { The start of the executable file, as it is loaded. }
  Image: Byte; external name 'pxx_image';
  FirstDestructor: CodePointer; external name 'pxx_destructors_start';
  EndOfDestructors: CodePointer; external name 'pxx_destructors_end';

procedure OsExit(Status: LongInt); noreturn; external name 'pxx_exit';
procedure ExitC(Status: LongInt); cdecl; external name 'exit$host';

procedure ExitHosted(Status: LongInt); public name 'pxx_exit$hosted';
begin
  ExitC(Status);
end;

procedure ExitAlone(Status: LongInt); public name 'pxx_exit$alone';
var
  Next: PCodePointer;
begin
  Next := @EndOfDestructors;
  while Next <> @FirstDestructor do
  begin
    Dec(Next);
    TProcedure(Next^)();
  end;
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
