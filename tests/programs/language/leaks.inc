{ Runs a test, and says how many bytes it left on the heap. }
procedure CheckLeaks(Test: TProcedure);
var
  Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Test();
  WriteLn('leaked ', PtrInt(GetFPCHeapStatus.CurrHeapUsed - Before));
end;
