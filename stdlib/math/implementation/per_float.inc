{ Statistics of an array of TSample, which is a macro for each float type in turn. }

function MinValue(const Data: array of TSample): TSample;
var
  Each: TSample;
begin
  Result := Data[0];
  for Each in Data do
    Result := Min(Result, Each);
end;

function MaxValue(const Data: array of TSample): TSample;
var
  Each: TSample;
begin
  Result := Data[0];
  for Each in Data do
    Result := Max(Result, Each);
end;

function SumOfPowers(const Data: array of TSample; Centre: Float; Degree: Integer): Float; overload;
var
  Each: TSample;
begin
  Result := 0;
  for Each in Data do
    Result := Result + IntPower(Each - Centre, Degree);
end;

function Sum(const Data: array of TSample): Float;
var
  Each: TSample;
begin
  Result := 0;
  for Each in Data do
    Result := Result + Each;
end;

function SumOfSquares(const Data: array of TSample): Float;
var
  Each: TSample;
begin
  Result := 0;
  for Each in Data do
    Result := Result + Sqr(Float(Each));
end;

function Mean(const Data: array of TSample): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Norm(const Data: array of TSample): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of TSample): Float;
begin
  Result := SumOfPowers(Data, Mean(Data), 2);
end;

function Variance(const Data: array of TSample): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of TSample): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of TSample): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of TSample): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure SumsAndSquares(const Data: array of TSample; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure MeanAndStdDev(const Data: array of TSample; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MomentSkewKurtosis(const Data: array of TSample; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := SumOfPowers(Data, M1, 3) / Length(Data);
  M4 := SumOfPowers(Data, M1, 4) / Length(Data);
  Skew := M3 / (M2 * Sqrt(M2));
  Kurtosis := M4 / Sqr(M2);
end;

function MinValue(const Data: PSample; const Count: Integer): TSample;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(const Data: PSample; const Count: Integer): TSample;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function Sum(const Data: PSample; const Count: Integer): Float;
begin
  Result := Sum(Data[0..Count - 1]);
end;

function SumOfSquares(const Data: PSample; const Count: Integer): Float;
begin
  Result := SumOfSquares(Data[0..Count - 1]);
end;

function Mean(const Data: PSample; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function Norm(const Data: PSample; const Count: Integer): Float;
begin
  Result := Norm(Data[0..Count - 1]);
end;

function TotalVariance(const Data: PSample; const Count: Integer): Float;
begin
  Result := TotalVariance(Data[0..Count - 1]);
end;

function Variance(const Data: PSample; const Count: Integer): Float;
begin
  Result := Variance(Data[0..Count - 1]);
end;

function PopnVariance(const Data: PSample; const Count: Integer): Float;
begin
  Result := PopnVariance(Data[0..Count - 1]);
end;

function StdDev(const Data: PSample; const Count: Integer): Float;
begin
  Result := StdDev(Data[0..Count - 1]);
end;

function PopnStdDev(const Data: PSample; const Count: Integer): Float;
begin
  Result := PopnStdDev(Data[0..Count - 1]);
end;

procedure SumsAndSquares(const Data: PSample; const Count: Integer; var Total, Squares: Float);
begin
  SumsAndSquares(Data[0..Count - 1], Total, Squares);
end;

procedure MeanAndStdDev(const Data: PSample; const Count: Integer; var Average, Deviation: Float);
begin
  MeanAndStdDev(Data[0..Count - 1], Average, Deviation);
end;

procedure MomentSkewKurtosis(const Data: PSample; const Count: Integer; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(Data[0..Count - 1], M1, M2, M3, M4, Skew, Kurtosis);
end;
