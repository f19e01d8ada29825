{ What code from the typed tree calls of Pascal's run time, beside the heap and the output that C has too. }
unit PxxValues;

{$mode objfpc}{$H+}{$I-}{$R-}{$Q-}

interface

type
  { 0.Digits times 10 to the power of Point. The last digit is not zero. }
  TDigits = record
    Digits: AnsiString;
    Point: SizeInt;
  end;

  { What a panic raises. }
  TPanic = class
    Status: LongInt;
  end;

{ These two give the magnitude of a finite number: all its digits, and the fewest that are read back as the same. }
function ExactDigits(Value: Double): TDigits;
function ShortestDigits(Value: Double; IsSingle: Boolean): TDigits;
{ Keeps the first Count digits. }
procedure RoundDigits(var Number: TDigits; Count: SizeInt; TiesGoUp: Boolean = False);
{ As 12.50 and as 1.250, which leaves out the exponent. The number is already rounded. Negative Decimals mean as many
  as it has. }
function FixedText(const Number: TDigits; Decimals: SizeInt): AnsiString;
function MantissaText(Number: TDigits; Decimals: SizeInt): AnsiString;

implementation

uses
  CRuntime;

{$I wide_integers.inc}

function ExactDigits(Value: Double): TDigits;
begin
  Result.Digits := PxxExactDigits(Value, Result.Point);
end;

procedure Cut(var Number: TDigits; Count: SizeInt; GoesUp: Boolean);
const
  Dropped: array[Boolean] of Char = ('0', '9');
begin
  while (Count > 0) and (Number.Digits[Count] = Dropped[GoesUp]) do
    Dec(Count);
  Number.Digits := Copy(Number.Digits, 1, Count);
  if GoesUp and (Count > 0) then
    Inc(Number.Digits[Count])
  else if GoesUp then
  begin
    Number.Digits := '1';
    Inc(Number.Point);
  end;
end;

procedure RoundDigits(var Number: TDigits; Count: SizeInt; TiesGoUp: Boolean);
begin
  with Number do
    if Count < 0 then
      Digits := ''
    else if Count < Length(Digits) then
      Cut(Number, Count, (Digits[Count + 1] > '5') or (Digits[Count + 1] = '5') and
        (TiesGoUp or (Length(Digits) > Count + 1) or (Count > 0) and Odd(Ord(Digits[Count]))));
end;

function Parse(Digits: PChar; Count: SizeInt; Size: LongInt): Extended; cdecl; external name 'pxx_c_parse';

function ParseReal(Digits: PChar; Count: SizeInt; IsSingle: Boolean): Double; public name 'pxx_values_parse_real';
const
  Sizes: array[Boolean] of LongInt = (SizeOf(Double), SizeOf(Single));
begin
  Result := Parse(Digits, Count, Sizes[IsSingle]);
end;

function IsReadAs(const Number: TDigits; Value: Double; IsSingle: Boolean): Boolean;
var
  Written: AnsiString;
begin
  Str(Number.Point, Written);
  Written := '0.' + Number.Digits + 'e' + Written;
  Result := ParseReal(PChar(Written), Length(Written), IsSingle) = Abs(Value);
end;

function ShortestDigits(Value: Double; IsSingle: Boolean): TDigits;
const
  { No two numbers of so many digits are read as the same normal float, so rounding to them finds any shorter one. }
  DistinctDigits: array[Boolean] of SizeInt = (15, 6);
  SurelyNormal: array[Boolean] of Double = (1e-307, 1e-37);
var
  Exact: TDigits;
  Fewest, Count: SizeInt;
begin
  Exact := ExactDigits(Value);
  Fewest := 1;
  if Abs(Value) >= SurelyNormal[IsSingle] then
    Fewest := DistinctDigits[IsSingle];
  for Count := Fewest to Length(Exact.Digits) - 1 do
  begin
    Result := Exact;
    RoundDigits(Result, Count);
    if IsReadAs(Result, Value, IsSingle) then
      Exit;
    { Above a power of two the gap is twice as wide as below it, so the further neighbour may do. }
    if PQWord(@Value)^ shl 12 = 0 then
    begin
      Result := Exact;
      Cut(Result, Count, True);
      if IsReadAs(Result, Value, IsSingle) then
        Exit;
    end;
  end;
  Result := Exact;
end;

function FixedText(const Number: TDigits; Decimals: SizeInt): AnsiString;
var
  First, Place: SizeInt;
begin
  Result := '';
  if Decimals < 0 then
    Decimals := Length(Number.Digits) - Number.Point;
  if Decimals < 0 then
    Decimals := 0;
  First := 1;
  if (Number.Point < 1) or (Number.Digits = '') then
    First := Number.Point;
  for Place := First to Number.Point + Decimals do
  begin
    if Place = Number.Point + 1 then
      Result := Result + '.';
    if (Place >= 1) and (Place <= Length(Number.Digits)) then
      Result := Result + Number.Digits[Place]
    else
      Result := Result + '0';
  end;
end;

function MantissaText(Number: TDigits; Decimals: SizeInt): AnsiString;
begin
  Number.Point := 1;
  Result := FixedText(Number, Decimals);
end;

{ The magnitude of a finite number, as 12.5 or as 1.25e1, in a new block of the heap that ends with a zero. RoundsShortest
  rounds the shortest digits, with ties upwards, and not the exact ones. }
function RealText(Value: Double; IsSingle, HasExponent, RoundsShortest: Boolean; Decimals: SizeInt): PChar;
  public name 'pxx_values_real_text';
var
  Number: TDigits;
  Written: AnsiString;
begin
  if RoundsShortest or (Decimals < 0) then
    Number := ShortestDigits(Value, IsSingle)
  else
    Number := ExactDigits(Value);
  if HasExponent then
  begin
    if Decimals >= 0 then
      RoundDigits(Number, 1 + Decimals, RoundsShortest);
    Str(Number.Point - 1, Written);
    Written := MantissaText(Number, Decimals) + 'e' + Written;
  end
  else
  begin
    if Decimals >= 0 then
      RoundDigits(Number, Number.Point + Decimals, RoundsShortest);
    Written := FixedText(Number, Decimals);
  end;
  Result := GetMem(Length(Written) + 1);
  Move(PChar(Written)^, Result^, Length(Written) + 1);
end;

procedure WriteError(Bytes: PChar; Count: SizeInt); public name 'pxx_values_write_error';
var
  Written: AnsiString;
begin
  SetString(Written, Bytes, Count);
  Flush(Output);
  Write(StdErr, Written);
  Flush(StdErr);
  InOutRes := 0;
end;

procedure Panic(Status: LongInt); public name 'pxx_values_panic';
var
  Raised: TPanic;
begin
  Raised := TPanic.Create;
  Raised.Status := Status;
  raise Raised;
end;

procedure RunMain(Main: TProcedure); public name 'pxx_values_run';
begin
  MaskFloatTraps;
  try
    Main();
  except
    on Raised: TPanic do
      ExitCode := Raised.Status;
  end;
end;

end.
