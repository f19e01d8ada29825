{ Under -dPXX_FLOAT_VERIFY every rounding is in doubt, and every first attempt is held against the second. At exit, the
  largest share of its error bound that one has used goes to standard error. It is for tests, in one thread. }

var
  Attempt: TDd;
  AttemptError, LargestShare: Double;

function NoteAttempt(const Value: TDd; Error: Double): Boolean;
begin
  Attempt := Value;
  AttemptError := Abs(Error);
  Result := True;
end;

{ An attempt may lack the sign of the result, and a power of two. }
procedure JudgeAttempt(Truth: TWide);
var
  Tried: TWide;
  Share: Double;
begin
  if AttemptError = 0 then
    Exit;
  Tried := Wide(Attempt.Hi) + Wide(Attempt.Lo);
  Truth.Negative := Tried.Negative;
  Truth.Exponent := Tried.Exponent - Ord(FractionOf(Truth) > FractionOf(Tried) + 0.25)
    + Ord(FractionOf(Tried) > FractionOf(Truth) + 0.25);
  Tried := (Truth - Tried) / Wide(AttemptError);
  AttemptError := 0;
  if Tried.Exponent < -100 then
    Exit;
  Share := Scaled(FractionOf(Tried), Tried.Exponent);
  if Share > LargestShare then
    LargestShare := Share;
end;
