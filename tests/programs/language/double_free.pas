{ A second free stops the program under the checking heap. }
{ flags: -dPXX_HEAP_DEBUG }
{ exit: 204 }
var
  P: PByte;
begin
  P := GetMem(10);
  FreeMem(P);
  WriteLn('freed');
  FreeMem(P);
end.
