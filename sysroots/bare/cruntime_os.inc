{ With no system, C has standard output and nothing else. }

uses
  Errors;

procedure CQuit(Status: LongInt); public name 'pxx_c_quit';
begin
  Halt(Status);
end;
