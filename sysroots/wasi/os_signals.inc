{ WebAssembly has no faults that a program can catch. Only a call of something that is no routine is noticed. }

procedure AccessError; public name 'pxx_access_error';
begin
  HandleError(RuntimeErrorExitCodes[reAccessViolation]);
end;
