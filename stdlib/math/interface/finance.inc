{ Annuities. Money that is paid out is negative. }

type
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);

function FutureValue(Rate: Float; Periods: Integer; APayment, Present: Float; When: TPaymentTime): Float;
function PresentValue(Rate: Float; Periods: Integer; APayment, Future: Float; When: TPaymentTime): Float;
function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
function NumberOfPeriods(Rate, APayment, Present, Future: Float; When: TPaymentTime): Float;
{ By Newton's method. }
function InterestRate(Periods: Integer; APayment, Present, Future: Float; When: TPaymentTime): Float;
