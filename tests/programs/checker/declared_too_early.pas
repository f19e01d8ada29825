{ Nothing is declared before the first word after the heading, and libraries have come to count on that. }
program DeclaredTooEarly;

{$if declared(UTF8String)} {$define EARLY} {$endif}
const
  Early = {$ifdef EARLY} True {$else} False {$endif};
  Late = {$if declared(UTF8String)} True {$else} False {$endif};
begin
  WriteLn(Early, ' ', Late);
end.
