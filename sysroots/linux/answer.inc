{ The result of a system call as C would give it. }

function Answer(Raw: PtrInt): PtrInt;
begin
  if PtrUInt(Raw) < PtrUInt(-4095) then
    Exit(Raw);
  FpSetErrno(-Raw);
  Result := -1;
end;
