{ Runs of bits: ranges in sets, and the fields of bitpacked types that no single load covers. }

{ Sets those of the bits from First to Last that lie among the Count of a set. }
procedure IncludeRange(Bits: PByte; Count, First, Last: SizeInt); public name 'pxx_include_range';
var
  Bit: SizeInt;
begin
  if First < 0 then
    First := 0;
  if Last >= Count then
    Last := Count - 1;
  for Bit := First to Last do
    Bits[Bit shr 3] := Bits[Bit shr 3] or (1 shl (Bit and 7));
end;

{ Yields the Width bits that start at bit Shift, from 0 to 7, of a byte; the bits above them are undefined. }
function GetBits(Bytes: PByte; Shift, Width: SizeInt): QWord; public name 'pxx_get_bits';
var
  Read: SizeInt;
begin
  Result := Bytes^ shr Shift;
  Read := 8 - Shift;
  while Read < Width do
  begin
    Inc(Bytes);
    Result := Result or QWord(Bytes^) shl Read;
    Inc(Read, 8);
  end;
end;

procedure SetBits(Bytes: PByte; Shift, Width: SizeInt; Value: QWord); public name 'pxx_set_bits';
var
  Taken: SizeInt;
  Mask: Byte;
begin
  while Width > 0 do
  begin
    Taken := 8 - Shift;
    if Taken > Width then
      Taken := Width;
    Mask := ((1 shl Taken) - 1) shl Shift;
    Bytes^ := (Bytes^ and not Mask) or (Byte(Value shl Shift) and Mask);
    Value := Value shr Taken;
    Dec(Width, Taken);
    Shift := 0;
    Inc(Bytes);
  end;
end;
