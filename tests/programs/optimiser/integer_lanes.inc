{ Loops over arrays of the integer type TItem, at every length and overlap. Check names the routine that runs them. }
procedure Check;
type
  TItems = array[0..159] of TItem;
  PItems = ^TItems;
var
  Room: array[0..255] of TItem;

  procedure Run(Kernel: Integer; A, B: PItems; Count: Integer; K: TItem); noinline;
  var
    I: Integer;
    Total: TItem;
  begin
    Total := K;
    case Kernel of
      0: for I := 0 to Count - 1 do A^[I] := A^[I] + B^[I] - K;
      1: for I := 1 to Count do A^[I] := B^[I - 1] * K;
      2: for I := 0 to Count - 1 do A^[I] := (not B^[I]) xor (A^[I] or K) and 117;
      3: for I := 0 to Count - 1 do A^[I] := TItem(I * 3) - B^[I];
      4: for I := 0 to Count - 1 do A^[I] := TItem(B^[I] shl 3) + TItem(B^[I] shr 2);
      5: for I := 0 to Count - 1 do A^[I] := Ord(B^[I] >= A^[I]);
      6: for I := 0 to Count - 1 do A^[I] := Ord(B^[I] < 100);
      7: for I := 0 to Count - 1 do A^[I] := Ord(B^[I] <> K);
      8: for I := 0 to Count - 1 do Total := Total + A^[I] - B^[I];
      9: for I := 0 to Count - 1 do Total := Total xor A^[I];
      10: for I := 0 to Count - 1 do Total := Total and (A^[I] or 119);
      11: for I := 0 to Count - 1 do if A^[I] > Total then Total := A^[I];
      12: for I := 0 to Count - 1 do if Total >= A^[I] then Total := A^[I];
      13: for I := 0 to Count - 1 do if A^[I] > B^[I] then Inc(Total);
      14: for I := 0 to Count - 1 do if A^[I] <= K then Inc(Total, B^[I]);
      15: for I := 0 to Count - 1 do
          begin
            Total := Total + B^[I];
            A^[I] := Total;
          end;
      16: for I := 0 to Count - 1 do A^[I + 5] := A^[I] + 1;
      17: for I := 0 to Count - 1 do A^[I] := Abs(Integer(B^[I] shr 1) - 50);
    end;
    Absorb(Total);
  end;

var
  Kernel, Count, I: Integer;
begin
  for Kernel := 0 to 17 do
  begin
    for Count := 0 to 75 do
    begin
      for I := 0 to High(Room) do
        Room[I] := TItem(Next);
      Run(Kernel, @Room[40], @Room[Count + Ord(Count mod 5 = 0) * 90], Count, Room[41 + Count div 2]);
      Run(Kernel, @Room[Count], @Room[40], 75, Room[50]);
      for I := 0 to High(Room) do
        Absorb(Room[I]);
    end;
    Write(' ', Checksum mod 1000);
  end;
  WriteLn;
end;
