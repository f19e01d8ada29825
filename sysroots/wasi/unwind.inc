{ Compiled code finds the landing pad by itself. }

procedure Resume(Exception: PExceptObject); noreturn; public name 'pxx_resume';
begin
  Unwind(PtrUInt(Exception));
end;

{ Code has no addresses. }
procedure TraceStack(var Trace: TExceptObject); inline;
begin
end;

{ Every pad starts by calling this. }
procedure Land(Exception: PExceptObject; Frame: PtrUInt); public name 'pxx_land';
begin
  NoteLanding(Exception, Frame);
end;

procedure Unhandled(Exception: PExceptObject); public name 'pxx_unhandled';
begin
  StopUnhandled(Exception);
end;
