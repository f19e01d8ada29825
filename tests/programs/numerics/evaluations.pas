{ The elementary functions by name, for the programs beside this unit and for tests/numerics/check. }
unit Evaluations;

{$mode objfpc}{$H+}{$macro on}

interface

type
  TKind = (kSin, kCos, kSinCosSine, kSinCosCosine, kTan, kArcSin, kArcCos, kArcTan, kExp, kLn, kLnXP1, kLog2,
    kLog10, kSinH, kCosH, kTanH, kArSinH, kArCosH, kArTanH, kArcTan2, kPower, kHypot);

const
  Names: array[TKind] of string = ('Sin', 'Cos', 'SinCosSine', 'SinCosCosine', 'Tan', 'ArcSin', 'ArcCos', 'ArcTan',
    'Exp', 'Ln', 'LnXP1', 'Log2', 'Log10', 'SinH', 'CosH', 'TanH', 'ArSinH', 'ArCosH', 'ArTanH', 'ArcTan2', 'Power',
    'Hypot');
  TwoArguments = [kArcTan2, kPower, kHypot];

function Evaluate(Kind: TKind; X, Y: Double): Double;
function Evaluate(Kind: TKind; X, Y: Single): Single;
{ A line of input is a function's name, or the bits of its arguments in hexadecimal: 16 digits for a Double and 8 for a
  Single. The output has the names, and the bits of the results. }
procedure EvaluateInput;

implementation

uses
  Math;

{$define TReal := Double}
function Evaluate(Kind: TKind; X, Y: Double): Double;
{$I evaluate.inc}

{$define TReal := Single}
function Evaluate(Kind: TKind; X, Y: Single): Single;
{$I evaluate.inc}

function Answer(Kind: TKind; const Line: ShortString): ShortString;
var
  Digits, Code: Integer;
  X, Y: QWord;
  Wide: Double;
  Narrow: Single;
begin
  Digits := Length(Line);
  if Kind in TwoArguments then
    Digits := Digits div 2;
  Val('$' + Copy(Line, 1, Digits), X, Code);
  Val('$0' + Copy(Line, Digits + 2, Digits), Y, Code);
  if Digits = 16 then
  begin
    Wide := Evaluate(Kind, PDouble(@X)^, PDouble(@Y)^);
    Exit(HexStr(PQWord(@Wide)^, 16));
  end;
  Narrow := Evaluate(Kind, PSingle(@X)^, PSingle(@Y)^);
  Result := HexStr(PDWord(@Narrow)^, 8);
end;

procedure EvaluateInput;
var
  Line: ShortString;
  Kind, Each: TKind;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  Kind := Low(TKind);
  while not Eof do
  begin
    ReadLn(Line);
    if Line[2] >= 'a' then
    begin
      for Each in TKind do
        if Names[Each] = Line then
          Kind := Each;
      WriteLn(Names[Kind]);
    end
    else
      WriteLn(Answer(Kind, Line));
  end;
end;

end.
