{ Random numbers: the Mersenne Twister MT19937, giving Free Pascal's sequence for each seed. }

var
  RandSeed: Cardinal;

procedure Randomize;
function Random(Limit: LongInt): LongInt;
function Random(Limit: Int64): Int64;
function Random: Extended;
