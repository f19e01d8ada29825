{ flags: -dPXX_FLOAT_EXACT }
{ The bits of the exact mode, which are those of MPFR. }
program Exact;

uses
  Evaluations;

begin
  EvaluateInput;
end.
