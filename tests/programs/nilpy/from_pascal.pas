{ Calls the functions of a NilPy module, and handles an exception of theirs. }
program FromPascal;

{$mode objfpc}{$H+}

uses SysUtils, tally;

begin
  WriteLn(add('caf' + #$C3#$A9), ' ', add('tea'), ' ', add('tea'));
  WriteLn(summary(True), ' ', share('tea'):0:3, ' ', is_huge(10));
  try
    share('milk');
  except
    on Problem: Exception do
      WriteLn(Problem.Message);
  end;
end.
