{ Loops that can be vectorised, and some that only look so, for each type of element. }
{$macro on}{$R-}{$Q-}
var
  Seed: Cardinal = 2463534242;
  Checksum: Cardinal = 0;

function Next: QWord;
begin
  Seed := Seed xor Cardinal(Seed shl 13);
  Seed := Seed xor (Seed shr 17);
  Seed := Seed xor Cardinal(Seed shl 5);
  Result := QWord(Seed) * 4000000007;
end;

procedure Absorb(Value: Int64); noinline;
begin
  Checksum := Cardinal(Checksum * 31) + Cardinal(Value) + Cardinal(Value shr 32);
end;

{$define TItem := Byte}{$define Check := CheckByte}{$I integer_lanes.inc}
{$define TItem := ShortInt}{$define Check := CheckShortInt}{$I integer_lanes.inc}
{$define TItem := Word}{$define Check := CheckWord}{$I integer_lanes.inc}
{$define TItem := SmallInt}{$define Check := CheckSmallInt}{$I integer_lanes.inc}
{$define TItem := Cardinal}{$define Check := CheckCardinal}{$I integer_lanes.inc}
{$define TItem := LongInt}{$define Check := CheckLongInt}{$I integer_lanes.inc}
{$define TItem := Int64}{$define Check := CheckInt64}{$I integer_lanes.inc}
{$define TItem := Single}{$define Check := CheckSingle}{$I float_lanes.inc}
{$define TItem := Double}{$define Check := CheckDouble}{$I float_lanes.inc}

begin
  CheckByte;
  CheckShortInt;
  CheckWord;
  CheckSmallInt;
  CheckCardinal;
  CheckLongInt;
  CheckInt64;
  CheckSingle;
  CheckDouble;
end.
