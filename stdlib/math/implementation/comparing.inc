{ Limits, signs and comparisons. }

function Min(A, B: Integer): Integer;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Integer): Integer;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Integer): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function InRange(const Value, Least, Most: Integer): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(const Value, Least, Most: Integer): Integer;
begin
  Result := Min(Max(Value, Least), Most);
end;

function IfThen(Condition: Boolean; const WhenTrue: Integer; const WhenFalse: Integer): Integer;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function CompareValue(const A, B: Integer): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function Min(A, B: Int64): Int64;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Int64): Int64;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Int64): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function InRange(const Value, Least, Most: Int64): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(const Value, Least, Most: Int64): Int64;
begin
  Result := Min(Max(Value, Least), Most);
end;

function IfThen(Condition: Boolean; const WhenTrue: Int64; const WhenFalse: Int64): Int64;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function CompareValue(const A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function Min(A, B: QWord): QWord;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: QWord): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function CompareValue(const A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function Min(A, B: Single): Single;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Single): Single;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Single): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function IsNan(const Value: Single): Boolean;
begin
  Result := TSingleRec(Value).SpecialType = fsNaN;
end;

function IsInfinite(const Value: Single): Boolean;
begin
  Result := TSingleRec(Value).SpecialType in [fsInf, fsNInf];
end;

function IsZero(const Value: Single; Epsilon: Single): Boolean;
begin
  Result := SameValue(Value, Single(0), Epsilon);
end;

function SameValue(const A, B: Single; Epsilon: Single): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := 1E-4 * Max(Min(Abs(A), Abs(B)), Single(1));
  Result := (A = B) or (Abs(A - B) <= Epsilon);
end;

function CompareValue(const A, B: Single; Epsilon: Single): TValueRelationship;
begin
  Result := (Ord(A > B) - Ord(A < B)) * Ord(not (Abs(A - B) <= Epsilon));
end;

function Min(A, B: Double): Double;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Double): Double;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Double): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function InRange(const Value, Least, Most: Double): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(const Value, Least, Most: Double): Double;
begin
  Result := Min(Max(Value, Least), Most);
end;

function IfThen(Condition: Boolean; const WhenTrue: Double; const WhenFalse: Double): Double;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function IsNan(const Value: Double): Boolean;
begin
  Result := TDoubleRec(Value).SpecialType = fsNaN;
end;

function IsInfinite(const Value: Double): Boolean;
begin
  Result := TDoubleRec(Value).SpecialType in [fsInf, fsNInf];
end;

function IsZero(const Value: Double; Epsilon: Double): Boolean;
begin
  Result := SameValue(Value, Double(0), Epsilon);
end;

function SameValue(const A, B: Double; Epsilon: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := 1E-12 * Max(Min(Abs(A), Abs(B)), Double(1));
  Result := (A = B) or (Abs(A - B) <= Epsilon);
end;

function CompareValue(const A, B: Double; Epsilon: Double): TValueRelationship;
begin
  Result := (Ord(A > B) - Ord(A < B)) * Ord(not (Abs(A - B) <= Epsilon));
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

function Min(A, B: Extended): Extended;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Extended): Extended;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Extended): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function IsNan(const Value: Extended): Boolean;
begin
  Result := TExtended80Rec(Value).SpecialType = fsNaN;
end;

function IsInfinite(const Value: Extended): Boolean;
begin
  Result := TExtended80Rec(Value).SpecialType in [fsInf, fsNInf];
end;

function IsZero(const Value: Extended; Epsilon: Extended): Boolean;
begin
  Result := SameValue(Value, Extended(0), Epsilon);
end;

function SameValue(const A, B: Extended; Epsilon: Extended): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := 1E-16 * Max(Min(Abs(A), Abs(B)), Extended(1));
  Result := (A = B) or (Abs(A - B) <= Epsilon);
end;

function CompareValue(const A, B: Extended; Epsilon: Extended): TValueRelationship;
begin
  Result := (Ord(A > B) - Ord(A < B)) * Ord(not (Abs(A - B) <= Epsilon));
end;

{$endif}
