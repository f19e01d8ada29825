{ Small types, exceptions and helpers. }

function Point(X, Y: Integer): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function SmallPoint(X, Y: SmallInt): TSmallPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function PointsEqual(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

function InvalidPoint(X, Y: Integer): Boolean;
begin
  Result := (X = -1) and (Y = -1);
end;

function InvalidPoint(const At: TPoint): Boolean;
begin
  Result := InvalidPoint(At.X, At.Y);
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Types.Bounds(Left, Top, Width, Height);
end;

function LineStart(Buffer, Position: PChar): PChar;
begin
  Result := Position;
  while (Result > Buffer) and (Result[-1] <> #10) do
    Dec(Result);
end;

procedure BinToHex(Bytes, Hex: PChar; Size: Integer);
var
  I: Integer;
begin
  for I := 0 to Size - 1 do
    Move(PChar(IntToHex(Ord(Bytes[I]), 2))^, Hex[2 * I], 2);
end;

function HexToBin(Hex, Bytes: PChar; Size: Integer): Integer;
const
  Digits = ['0'..'9', 'A'..'F', 'a'..'f'];
begin
  Result := 0;
  while (Result < Size) and (Hex[0] in Digits) and (Hex[1] in Digits) do
  begin
    Bytes[Result] := Chr(StrToInt('$' + Hex[0] + Hex[1]));
    Inc(Hex, 2);
    Inc(Result);
  end;
end;
