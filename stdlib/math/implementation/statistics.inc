{ Sums, means and spreads, and random choices. The routines for each float type are in per_float.inc. }

function SumInt(const Data: array of Int64): Int64;
var
  Each: Int64;
begin
  Result := 0;
  for Each in Data do
    Inc(Result, Each);
end;

function SumInt(const Data: array of Integer): Int64;
var
  Each: Integer;
begin
  Result := 0;
  for Each in Data do
    Inc(Result, Each);
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function Mean(const Data: array of Integer): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function MinValue(const Data: array of Integer): Integer;
var
  Each: Integer;
begin
  Result := Data[0];
  for Each in Data do
    Result := Min(Result, Each);
end;

function MaxValue(const Data: array of Integer): Integer;
var
  Each: Integer;
begin
  Result := Data[0];
  for Each in Data do
    Result := Max(Result, Each);
end;

function SumInt(const Data: PInt64; const Count: Integer): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function SumInt(const Data: PInteger; const Count: Integer): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function Mean(const Data: PInt64; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function Mean(const Data: PInteger; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function MinValue(const Data: PInteger; const Count: Integer): Integer;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(const Data: PInteger; const Count: Integer): Integer;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function MinIntValue(const Data: array of Integer): Integer;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of Integer): Integer;
begin
  Result := MaxValue(Data);
end;

function RandomRange(const From, Stop: Integer): Integer;
begin
  Result := Random(Abs(From - Stop)) + Min(From, Stop);
end;

function RandomRange(const From, Stop: Int64): Int64;
begin
  Result := Random(Abs(From - Stop)) + Min(From, Stop);
end;

function RandomFrom(const Values: array of Integer): Integer;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function RandomFrom(const Values: array of Int64): Int64;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function RandomFrom(const Values: array of Double): Double;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function RandG(Average, Deviation: Float): Float;
var
  U, Square: Float;
begin
  repeat
    U := 2 * Random - 1;
    Square := Sqr(U) + Sqr(2 * Random - 1);
  until (Square < 1) and (Square > 0);
  Result := Average + Deviation * U * Sqrt(-2 * Ln(Square) / Square);
end;

{$define TSample := Single}{$define PSample := PSingle}
{$I per_float.inc}
{$define TSample := Double}{$define PSample := PDouble}
{$I per_float.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TSample := Extended}{$define PSample := PExtended}
{$I per_float.inc}
{$endif}
