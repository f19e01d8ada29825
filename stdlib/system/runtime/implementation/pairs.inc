{ What a 32-bit CPU calls for 64-bit integers: division and atomics. Nothing here may divide one. }

{ For a quotient that fits 32 bits. It is found in two digits of 16, each guessed a little too low and corrected. }
function DivideByDWord(Dividend: QWord; Divisor: DWord): DWord;
var
  Shift, Rest, Digit, Place: DWord;
  Part: QWord;
begin
  Shift := PxxLeadingZeros(Divisor);
  Divisor := Divisor shl Shift;
  Dividend := Dividend shl Shift;
  Rest := DWord(Dividend shr 32);
  Result := 0;
  for Place := 1 downto 0 do
  begin
    Digit := Rest div DWord(Divisor shr 16 + 1);
    Part := (QWord(Rest) shl 16 or Word(DWord(Dividend) shr (16 * Place))) - QWord(Digit) * Divisor;
    while Part >= Divisor do
    begin
      Dec(Part, Divisor);
      Inc(Digit);
    end;
    Rest := DWord(Part);
    Result := Result shl 16 or Digit;
  end;
end;

function DivideUnsigned64(Dividend, Divisor: QWord): QWord; public name 'pxx_divide_unsigned64';
var
  Upper, Shift: DWord;
begin
  if Divisor = 0 then
    HandleErrorAt(DivideErrorCode, PxxCallerAddress);
  if (Dividend or Divisor) shr 32 = 0 then
    Exit(DWord(Dividend) div DWord(Divisor));
  if Divisor shr 32 = 0 then
  begin
    Upper := DWord(Dividend shr 32) div DWord(Divisor);
    Dec(Dividend, QWord(DWord(Upper * DWord(Divisor))) shl 32);
    Exit(QWord(Upper) shl 32 or DivideByDWord(Dividend, DWord(Divisor)));
  end;
  { Dividing by the top 32 bits gives the quotient or one more. }
  Shift := 32 - PxxLeadingZeros(DWord(Divisor shr 32));
  Result := DivideByDWord(Dividend shr 1, DWord(Divisor shr Shift)) shr (Shift - 1);
  if Result > 0 then
    Dec(Result);
  if Dividend - Result * Divisor >= Divisor then
    Inc(Result);
end;

function RemainderUnsigned64(Dividend, Divisor: QWord): QWord; public name 'pxx_remainder_unsigned64';
begin
  Result := Dividend - DivideUnsigned64(Dividend, Divisor) * Divisor;
end;

function Divide64(Dividend, Divisor: Int64): Int64; public name 'pxx_divide64';
begin
  Result := Int64(DivideUnsigned64(QWord(Abs(Dividend)), QWord(Abs(Divisor))));
  if Dividend xor Divisor < 0 then
    Result := -Result;
end;

function Remainder64(Dividend, Divisor: Int64): Int64; public name 'pxx_remainder64';
begin
  Result := Dividend - Divide64(Dividend, Divisor) * Divisor;
end;

var
  PairLock: LongInt;

{ Takes the one lock that makes these atomic among themselves. }
function LockAndRead(var Target: Int64): Int64;
begin
  { A bad address must fault before the lock is held. }
  InterlockedExchangeAdd(PLongInt(@Target)^, 0);
  while InterlockedExchange(PairLock, 1) <> 0 do
    ThreadSwitch;
  Result := Target;
end;

procedure WriteAndUnlock(var Target: Int64; Value: Int64);
begin
  Target := Value;
  InterlockedExchange(PairLock, 0);
end;

function AtomicAdd64(var Target: Int64; Amount: Int64): Int64; public name 'pxx_atomic_add64';
begin
  Result := LockAndRead(Target);
  WriteAndUnlock(Target, Result + Amount);
end;

function AtomicExchange64(var Target: Int64; Value: Int64): Int64; public name 'pxx_atomic_exchange64';
begin
  Result := LockAndRead(Target);
  WriteAndUnlock(Target, Value);
end;

function AtomicCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
  public name 'pxx_atomic_compare_exchange64';
begin
  Result := LockAndRead(Target);
  if Result <> Expected then
    Value := Result;
  WriteAndUnlock(Target, Value);
end;
