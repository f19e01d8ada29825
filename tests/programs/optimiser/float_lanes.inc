{ Loops over arrays of the float type TItem, at every length and overlap. Check names the routine that runs them. }
procedure Check;
type
  TItems = array[0..159] of TItem;
  PItems = ^TItems;
var
  Room: array[0..127] of TItem;

  procedure Run(Kernel: Integer; A, B: PItems; Count: Integer; K: TItem); noinline;
  var
    I: Integer;
  begin
    case Kernel of
      0: for I := 0 to Count - 1 do A^[I] := A^[I] + K * B^[I];
      1: for I := 0 to Count - 1 do A^[I] := Abs(B^[I] - A^[I]) / K;
      2: for I := 0 to Count - 1 do A^[I] := -B^[I];
      3: for I := 0 to Count - 1 do K := K + A^[I] * B^[I];
      4: for I := 0 to Count - 1 do A^[I] := K;
    end;
    Room[0] := K;
  end;

var
  Kernel, Count, I: Integer;
  Divisor: TItem;
begin
  Divisor := 1023;
  for Kernel := 0 to 4 do
  begin
    for Count := 0 to 40 do
    begin
      for I := 0 to High(Room) do
      begin
        Room[I] := Integer(Next and 4095) - 2000;
        Room[I] := Room[I] / Divisor;
      end;
      Run(Kernel, @Room[20], @Room[Count + 1], Count, 0.75);
      for I := 0 to SizeOf(Room) div 4 - 1 do
        Absorb(PCardinal(@Room)[I]);
    end;
    Write(' ', Checksum mod 1000);
  end;
  WriteLn;
end;
