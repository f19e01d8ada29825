{ Each text lies just off a tie between two Doubles or two Singles, and a wider type would round it onto the tie. }
program RoundsOnce;

uses
  SysUtils;

procedure Show(Value: Double); overload;
begin
  Write(HexStr(PQWord(@Value)^, 16), ' ');
end;

procedure Show(Value: Single); overload;
begin
  Write(HexStr(PDWord(@Value)^, 8), ' ');
end;

procedure ShowDouble(Literal: Double; const Digits: string);
var
  Value: Double;
  Code: Integer;
begin
  Show(Literal);
  Val(Digits, Value, Code);
  Show(Value);
  ReadStr(Digits, Value);
  Show(Value);
  Show(Double.Parse(Digits));
  WriteLn;
end;

procedure ShowSingle(Literal: Single; const Digits: string);
var
  Value: Single;
begin
  Show(Literal);
  TryStrToFloat(Digits, Value);
  Show(Value);
  WriteLn;
end;

const
  Named = 1.000000000000000111022302462515654043;
  Typed: Double = -Named;
begin
  ShowDouble(Named, '1.000000000000000111022302462515654043');
  ShowDouble(Typed, '-1.000000000000000111022302462515654043');
  ShowDouble(1.000000000000000333066907387546962127, '1.000000000000000333066907387546962127');
  { A true tie goes to the even neighbour. }
  ShowDouble(9007199254740993.0, '9007199254740993');
  ShowDouble(9007199254740995.0, '9007199254740995');
  ShowDouble(2.4703282292062327208828439643411068618253E-324, '2.4703282292062327208828439643411068618253E-324');
  ShowDouble(0.549012, '0.549012');
  ShowSingle(1.00000005960464477539062500001, '1.00000005960464477539062500001');
  ShowSingle(1.00000017881393432617187499999, '1.00000017881393432617187499999');
  ShowSingle(7.038531E-26, '7.038531E-26');
end.
