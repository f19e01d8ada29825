{ Calls exported Zig functions, one of which calls back into a Pascal unit. }
program FromPascal;

uses exported;

var
  Numbers: array[0..2] of LongInt = (3, -1, 2);
begin
  WriteLn(digit_sum(9075, True), ' ', halve(-3):0:1);
  sort_numbers(@Numbers, Length(Numbers));
  WriteLn(Numbers[0], ' ', Numbers[1], ' ', Numbers[2]);
  try
    WriteLn(narrow(255));
    WriteLn(narrow(256));
  except
    WriteLn('the panic is an exception');
  end;
end.
