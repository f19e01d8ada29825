{ UTF-7, as RFC 2152 has it: plain characters stand for themselves, and the others are Base64 between `+` and `-`. }

const
  Base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

constructor TUTF7Encoding.Create;
begin
  FCodePage := CP_UTF7;
end;

function TUTF7Encoding.Encode(const S: UnicodeString): RawByteString;
const
  Plain = [#9, #10, #13, ' ', '''', '(', ')', ','..':', '?', 'A'..'Z', 'a'..'z'];
var
  Bits: Cardinal = 0;
  BitCount: Integer = 0;
  I: SizeInt;
begin
  Result := '';
  for I := 1 to Length(S) do
    if CharInSet(S[I], Plain) then
      Result := Result + Char(S[I])
    else
    begin
      if (I = 1) or CharInSet(S[I - 1], Plain) then
        Result := Result + '+';
      Bits := Bits shl 16 or Ord(S[I]);
      Inc(BitCount, 16);
      while BitCount >= 6 do
      begin
        Dec(BitCount, 6);
        Result := Result + Base64Digits[Bits shr BitCount and 63 + 1];
      end;
      if (I < Length(S)) and not CharInSet(S[I + 1], Plain) then
        Continue;
      Result := Result + Copy(Base64Digits, Bits shl (6 - BitCount) and 63 + 1, Ord(BitCount > 0)) + '-';
      BitCount := 0;
    end;
end;

function TUTF7Encoding.Decode(const Bytes: RawByteString): UnicodeString;
var
  Bits: Cardinal = 0;
  BitCount: Integer = 0;
  { The digits since the `+`, or -1 outside Base64. }
  Digits: SizeInt = -1;
  C: Char;
begin
  Result := '';
  for C in Bytes do
    if (Digits >= 0) and (Pos(C, Base64Digits) > 0) then
    begin
      Inc(Digits);
      Bits := Bits shl 6 or Cardinal(Pos(C, Base64Digits) - 1);
      Inc(BitCount, 6);
      if BitCount < 16 then
        Continue;
      Dec(BitCount, 16);
      Result := Result + WideChar(Word(Bits shr BitCount));
    end
    else
    begin
      if (Digits = 0) and (C = '-') then
        Result := Result + '+'
      else if (C <> '+') and ((Digits < 0) or (C <> '-')) then
        Result := Result + WideChar(Ord(C));
      Digits := Ord(C = '+') - 1;
      BitCount := 0;
    end;
end;
