{ Exit procedures run newest first, see the error, and may change the status. }
{ exit: 9 }
procedure First;
begin
  WriteLn('first ', ExitCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
  ExitCode := 9;
end;

procedure Second;
begin
  WriteLn('second');
end;

begin
  AddExitProc(@First);
  AddExitProc(@Second);
  WriteLn(10 div ParamCount);
end.
