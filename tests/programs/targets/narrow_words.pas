{ What must not change where pointers have 32 bits, or Extended is Double. }
{$mode objfpc}
uses
  SysUtils;

const
  Top = 1 shl 40;
var
  Row: array[-4..3] of Byte;
  Wide: Int64 = $100000001;
  Unsigned: Cardinal = $FFFFFFFF;
  Money: Currency = -922337203685477.5807;
  Zero: Int64 = 0;

procedure Attempt(Kind: Integer);
begin
  try
    case Kind of
      0: {$push}{$R+} Row[Wide] := 1; {$pop}
      1: {$push}{$R+} Row[Unsigned] := 1; {$pop}
      2: {$push}{$Q+} Wide := Wide * Wide; {$pop}
      3: Wide := Wide mod Zero;
      4: Unsigned := Unsigned div Cardinal(Zero);
    end;
    WriteLn('passed');
  except
    on E: Exception do
      WriteLn(E.ClassName);
  end;
end;

var
  Kind: Integer;
begin
  WriteLn(Top, ' ', Money:0:4);
  for Kind := 0 to 4 do
    Attempt(Kind);
end.
