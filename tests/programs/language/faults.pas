{ Hardware faults and failed checks become exceptions, also in the `try` of the faulting routine. }
{ except: wasm32 because it has no faults }
{ leaks: because a failed cast loses its instance }
{$mode objfpc}{$H+}
uses
  SysUtils;

var
  Zero: Integer = 0;
  Nowhere: PInteger = nil;
  Nothing: TProcedure = nil;

procedure Attempt(Kind: Integer);
var
  Progress: Integer;
  Small: array[1..3] of Byte;
begin
  Progress := 1;
  try
    Progress := 2;
    case Kind of
      1: Progress := Nowhere^;
      2: Progress := Kind div Zero;
      3: Nowhere^ := Progress;
      4: {$push}{$R+} Small[Kind] := 1; {$pop}
      5: {$push}{$Q+} Progress := (High(Int64) - Zero + Kind) shr 40; {$pop}
      6: Nothing();
      7: WriteLn((TObject.ClassType.Create as Exception).Message);
    end;
    Progress := 3;
  except
    on E: Exception do
      Write(E.ClassName, ' ');
  end;
  WriteLn(Progress);
end;

var
  Kind: Integer;
begin
  for Kind := 0 to 7 do
    Attempt(Kind);
end.
