{ The body of Evaluate, for the type that the macro TReal names. }
var
  Other: TReal;
begin
  case Kind of
    kSin: Result := Sin(X);
    kCos: Result := Cos(X);
    kSinCosSine: SinCos(X, Result, Other);
    kSinCosCosine: SinCos(X, Other, Result);
    kTan: Result := Tan(X);
    kArcSin: Result := ArcSin(X);
    kArcCos: Result := ArcCos(X);
    kArcTan: Result := ArcTan(X);
    kExp: Result := Exp(X);
    kLn: Result := Ln(X);
    kLnXP1: Result := LnXP1(X);
    kLog2: Result := Log2(X);
    kLog10: Result := Log10(X);
    kSinH: Result := SinH(X);
    kCosH: Result := CosH(X);
    kTanH: Result := TanH(X);
    kArSinH: Result := ArSinH(X);
    kArCosH: Result := ArCosH(X);
    kArTanH: Result := ArTanH(X);
    kArcTan2: Result := ArcTan2(X, Y);
    kPower: Result := Power(X, Y);
    kHypot: Result := Hypot(X, Y);
  end;
end;
