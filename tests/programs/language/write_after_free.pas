{ A write to freed memory is found, at exit at the latest. }
{ flags: -dPXX_HEAP_DEBUG }
{ exit: 204 }
var
  P: PByte;
begin
  P := GetMem(10);
  FreeMem(P);
  WriteLn('freed');
  P[9] := 1;
end.
