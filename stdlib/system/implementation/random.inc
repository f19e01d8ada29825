{ Random numbers: the Mersenne Twister MT19937, giving Free Pascal's sequence for each seed. }

const
  TwisterWords = 624;
  TwisterShift = 397;

var
  Twister: array[0..TwisterWords - 1] of DWord;
  TwisterNext: LongInt;
  TwisterSeeded: Boolean;
  { What RandSeed was left at. It is the complement of the seed, so that assigning the same seed again shows. }
  SeedLeft: Cardinal;

procedure SeedTwister;
var
  I: LongInt;
begin
  Twister[0] := RandSeed;
  for I := 1 to TwisterWords - 1 do
    Twister[I] := DWord(1812433253 * (Twister[I - 1] xor (Twister[I - 1] shr 30)) + DWord(I));
  TwisterNext := 0;
  TwisterSeeded := True;
  RandSeed := not RandSeed;
  SeedLeft := RandSeed;
end;

function RandomBits: DWord;
var
  Following, Ahead: LongInt;
begin
  if not TwisterSeeded or (RandSeed <> SeedLeft) then
    SeedTwister;
  Following := TwisterNext + 1;
  if Following = TwisterWords then
    Following := 0;
  Ahead := TwisterNext + TwisterShift;
  if Ahead >= TwisterWords then
    Dec(Ahead, TwisterWords);
  Result := (Twister[TwisterNext] and DWord($80000000)) or (Twister[Following] and $7FFFFFFF);
  Result := Twister[Ahead] xor (Result shr 1) xor ((Result and 1) * DWord($9908B0DF));
  Twister[TwisterNext] := Result;
  TwisterNext := Following;
  Result := Result xor (Result shr 11);
  Result := Result xor ((Result shl 7) and DWord($9D2C5680));
  Result := Result xor ((Result shl 15) and DWord($EFC60000));
  Result := Result xor (Result shr 18);
end;

procedure Randomize;
begin
  RandSeed := OsEntropy;
end;

function Random(Limit: LongInt): LongInt;
begin
  if Limit < 0 then
    Inc(Limit);
  Result := LongInt((Int64(RandomBits) * Limit) shr 32);
end;

function Random(Limit: Int64): Int64;
begin
  Result := RandomBits;
  Result := Result or (Int64(RandomBits and $7FFFFFFF) shl 32);
  if Limit = 0 then
    Exit(0);
  Result := Result mod Limit;
end;

function Random: Extended;
begin
  Result := Extended(RandomBits) / 4294967296.0;
end;
