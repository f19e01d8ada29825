{ Calls whose signature is not the callee's, as in casts and abstract methods, and records under cdecl. }
{ leaks: because an instance is made only to be called wrongly }
{$mode objfpc}
uses
  SysUtils;

type
  TShape = class
    function Area(Scale: Double; Count: Int64): Double; virtual; abstract;
  end;
  TWithSpare = function(Value, Spare: Integer): Integer;
  TIgnoring = procedure(Value: Integer);
  TTriple = record
    A, B: Single;
    C: Byte;
  end;

function Announce(Value: Integer): Integer;
begin
  WriteLn('got ', Value);
  Result := Value + 1;
end;

function Turned(Triple: TTriple; Extra: Int64): TTriple; cdecl;
begin
  Triple.C := Triple.C + Extra shr 32;
  Result := Triple;
  Result.A := Triple.B;
end;

var
  Code: CodePointer;
  Triple: TTriple = (A: 1; B: 2; C: 3);
begin
  Code := @Announce;
  WriteLn(TWithSpare(Code)(40, 9));
  TIgnoring(Code)(5);
  try
    TShape(TClass(TShape).Create).Area(2, 3);
  except
    on E: EAbstractError do
      WriteLn(E.ClassName);
  end;
  Code := nil;
  try
    TIgnoring(Code)(6);
  except
    on E: EAccessViolation do
      WriteLn(E.ClassName);
  end;
  with Turned(Triple, Int64(4) shl 32) do
    WriteLn(A:0:1, ' ', B:0:1, ' ', C, ' ', Triple.C);
end.
