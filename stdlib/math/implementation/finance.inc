{ Annuities. Money that is paid out is negative. }

{ What payments of 1 have grown to after Periods. }
function AnnuityFactor(Rate: Float; Periods: Integer; When: TPaymentTime): Float;
begin
  if Rate = 0 then
    Exit(Periods);
  Result := (IntPower(1 + Rate, Periods) - 1) / Rate * (1 + Rate * Ord(When));
end;

function FutureValue(Rate: Float; Periods: Integer; APayment, Present: Float; When: TPaymentTime): Float;
begin
  Result := -(Present * IntPower(1 + Rate, Periods) + APayment * AnnuityFactor(Rate, Periods, When));
end;

function PresentValue(Rate: Float; Periods: Integer; APayment, Future: Float; When: TPaymentTime): Float;
begin
  Result := -(Future + APayment * AnnuityFactor(Rate, Periods, When)) / IntPower(1 + Rate, Periods);
end;

function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
begin
  Result := -(Future + Present * IntPower(1 + Rate, Periods)) / AnnuityFactor(Rate, Periods, When);
end;

function NumberOfPeriods(Rate, APayment, Present, Future: Float; When: TPaymentTime): Float;
var
  Perpetuity: Float;
begin
  if Rate = 0 then
    Exit(-(Present + Future) / APayment);
  Perpetuity := APayment * (1 + Rate * Ord(When)) / Rate;
  Result := (Perpetuity - Future) / (Perpetuity + Present);
  if Result <= 0 then
    Exit(Infinity);
  Result := Ln(Result) / LnXP1(Rate);
end;

function InterestRate(Periods: Integer; APayment, Present, Future: Float; When: TPaymentTime): Float;
const
  Nudge = 1E-7;
var
  Reached, Step: Float;
  Attempt: Integer;
begin
  Result := 0.05;
  for Attempt := 1 to 100 do
  begin
    Reached := FutureValue(Result, Periods, APayment, Present, When);
    Step := (Future - Reached) * Nudge / (FutureValue(Result + Nudge, Periods, APayment, Present, When) - Reached);
    Result := Result + Step;
    if Abs(Step) < 1E-13 then
      Exit;
  end;
end;
