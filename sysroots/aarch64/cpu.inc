{ The float unit of AArch64. }

procedure SysInitFPU;
begin
  SetFPCR(0);
end;

{ It keeps no pending exceptions. }
procedure SysResetFPU;
begin
end;

{$I contexts.inc}
