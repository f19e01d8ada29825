{ Float exceptions become Pascal exceptions. }
{ only: x86_64 i386 because no other CPU traps them }
{$mode objfpc}
uses
  SysUtils;

var
  Zero: Double = 0;
  Large: Extended = 1E3000;
  Kind: Integer;
begin
  for Kind := 0 to 2 do
    try
      case Kind of
        0: WriteLn(1 / Zero);
        1: WriteLn(Sqrt(Zero - 1));
        2: WriteLn(Large * Large);
      end;
    except
      on E: Exception do
        WriteLn(E.ClassName);
    end;
  WriteLn(Large / Large:0:1);
end.
