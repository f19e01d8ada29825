{ Numbers in other bases, and in Roman numerals. }

type
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function Dec2Numb(N: LongInt; Width, Base: Byte): string;
function Numb2Dec(S: string; Base: Byte): LongInt;
function Numb2USA(const S: string): string;
function IntToBin(Value: LongInt; Digits: Integer; Spaces: Integer = 0): string;
function IntToBin(Value: Int64; Digits: Integer): string;
procedure BinToHex(Bytes, Hex: PChar; Size: Integer);
function HexToBin(Hex, Bytes: PChar; Size: Integer): Integer;
function IntToRoman(Value: LongInt): string;
{ Strict is the one usual spelling. Relaxed also takes four in a row, and any number of M. }
function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
function RomanToInt(const S: string; Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: string; const Default: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
