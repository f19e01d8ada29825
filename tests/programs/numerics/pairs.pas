{ Unit DoubleDouble, as the bits of both parts. }
program Pairs;

uses
  DoubleDouble;

procedure Show(const Name: string; const Value: TDd);
begin
  WriteLn(Name, ' ', HexStr(PQWord(@Value.Hi)^, 16), ' ', HexStr(PQWord(@Value.Lo)^, 16));
end;

var
  Third, Root: TDd;
begin
  Third := Dd(1) / Dd(3);
  Root := DdSqrt(Dd(2));
  Show('1E-20 + 1', TwoSum(1E-20, 1));
  Show('1 + 1E-20', FastTwoSum(1, 1E-20));
  Show('0.1 * 0.7', TwoProduct(0.1, 0.7));
  Show('third', Third);
  Show('root', Root);
  Show('sum', Third + Root);
  Show('difference', Third - Root);
  Show('product', Third * Root);
  Show('quotient', -Root / Third);
  Show('with Doubles', (Root + 0.25 - 3) * 7);
  Show('cancelled', Third - Dd(Third.Hi, 1E-40));
  Show('root of zero', DdSqrt(Dd(0)));
end.
