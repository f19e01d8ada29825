{ The running program. }

procedure OsExit(Status: LongInt); noreturn;
begin
  if Assigned(HaltHandler) then
    HaltHandler(Status);
  repeat
    ReadWriteBarrier;
  until False;
end;

function StackTop: Pointer;
begin
  Result := @StackEnd;
end;

function OsExecutablePath: ShortString;
begin
  Result := '';
end;

function OsEntropy: DWord; external name NoClock;
