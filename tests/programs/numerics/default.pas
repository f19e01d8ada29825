{ The bits of the default mode. tests/numerics/check wrote them, and found each within 1 ulp of MPFR. }
program Default;

uses
  Evaluations;

begin
  EvaluateInput;
end.
