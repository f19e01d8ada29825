{ Calls an exported Rust function, which calls back into a Pascal unit. }
program FromPascal;

uses exported;

begin
  WriteLn(digit_sum(9075, True), ' ', halve(-3):0:1);
end.
