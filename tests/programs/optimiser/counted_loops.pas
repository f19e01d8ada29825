{ Loops that are unrolled, whose products become sums, and whose range checks go, or must not. }
program CountedLoops;

uses
  SysUtils;

type
  TNumbers = array of Integer;
  TRow = record
    Cells: array[0..6] of Integer;
  end;

var
  Rows: array[0..63] of TRow;

{$R-}{$Q-}
function Shifted(Seed: Cardinal): Cardinal; noinline;
var
  B, C, Sum: Cardinal;
  I: Integer;
begin
  Result := Seed;
  B := 1;
  C := 2;
  for I := 3 to 26 do
  begin
    Sum := (Result and B) xor (not Result and C) + Cardinal(I);
    Result := B;
    B := C;
    C := Sum;
  end;
  Result := Result + (B and C or B and Seed);
end;

function Column(First, Last, Stride: Integer): Integer; noinline;
var
  I: Integer;
begin
  Result := 0;
  for I := First to Last do
    Result := (Result * 3 + Rows[I].Cells[2] + PInteger(@Rows)[(I + First) * Stride]) and $FFFFF;
end;

function Folded(First, Last: Integer): Integer; noinline;
var
  I: Integer;
begin
  Result := 1;
  for I := First to Last do
    Result := (Result * 7) xor I;
end;

{$R+}
function Walk(Way: Integer; const A, B: TNumbers; const S: string): Integer; noinline;
var
  I: Integer;
begin
  Result := 0;
  case Way of
    0: for I := 0 to High(A) do Inc(Result, A[I]);
    1: for I := 0 to Length(A) do Inc(Result, A[I]);
    2: for I := -1 to High(A) do Inc(Result, A[I]);
    3: for I := 0 to High(A) do Inc(Result, A[I] + B[I]);
    4: for I := 0 to High(A) - 1 do Inc(Result, A[I + 1]);
    5: for I := 0 to High(A) - 1 do Inc(Result, A[I + 2]);
    6: for I := High(A) downto 0 do Inc(Result, A[I]);
    7: for I := High(A) downto 0 do Inc(Result, A[I - 1]);
    8: for I := Length(A) downto 1 do Inc(Result, A[I]);
    9: for I := 1 to Length(S) do Inc(Result, Ord(S[I]));
    10: for I := 1 to Length(S) do Inc(Result, Ord(S[I + 1]));
    11: for I := 0 to Length(S) do Inc(Result, Ord(S[I]));
  end;
end;

function WhileShrinking(A: TNumbers): Integer; noinline;
var
  I: Integer;
begin
  Result := 0;
  for I := 0 to High(A) do
  begin
    Inc(Result, A[I]);
    SetLength(A, 2);
  end;
end;

var
  I, Way: Integer;
begin
  for I := 0 to SizeOf(Rows) div SizeOf(Integer) - 1 do
    PInteger(@Rows)[I] := I * I;
  WriteLn(Shifted(123456789));
  for I := 0 to 10 do
    WriteLn(Column(2, I, 5), ' ', Folded(-3, I - 4), ' ', Folded(High(Integer) - I, High(Integer)));
  for Way := 0 to 11 do
  begin
    for I := 0 to 1 do
      try
        Write(' ', Walk(Way, Copy(TNumbers.Create(1, 20, 300), 0, 3 * I), [4, 5], Copy('abc', 1, 3 * I)));
      except
        on ERangeError do
          Write(' out');
      end;
    WriteLn;
  end;
  try
    WriteLn(WhileShrinking([1, 2, 3]));
  except
    on ERangeError do
      WriteLn('out');
  end;
end.
