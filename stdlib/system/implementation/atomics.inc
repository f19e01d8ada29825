{ Atomic counting. Each returns the new value. }

function InterlockedIncrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, -1) - 1;
end;

function InterlockedIncrement(var Target: Cardinal): Cardinal;
begin
  Result := Cardinal(InterlockedIncrement(LongInt(Target)));
end;

function InterlockedDecrement(var Target: Cardinal): Cardinal;
begin
  Result := Cardinal(InterlockedDecrement(LongInt(Target)));
end;

function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, -1) - 1;
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := QWord(InterlockedIncrement64(Int64(Target)));
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := QWord(InterlockedDecrement64(Int64(Target)));
end;

function InterlockedIncrement(var Target: Pointer): Pointer;
begin
  Result := InterlockedExchangeAdd(Target, Pointer(1)) + 1;
end;

function InterlockedDecrement(var Target: Pointer): Pointer;
begin
  Result := InterlockedExchangeAdd(Target, Pointer(-1)) - 1;
end;

function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  Result := InterlockedCompareExchange(Target, Value, Expected);
end;
