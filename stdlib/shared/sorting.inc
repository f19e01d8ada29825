{ The quicksort of the lists. It knows items only by their indexes.

  Like Free Pascal's, it takes the middle item as the pivot, so equal items end up in the same order. }

type
  TIndexOrder = function(List, Context: Pointer; A, B: SizeInt): Integer;
  TIndexSwap = procedure(List: Pointer; A, B: SizeInt);

procedure SortRange(List, Context: Pointer; First, Last: SizeInt; Order: TIndexOrder; Swap: TIndexSwap);
var
  Low, High, Pivot: SizeInt;
begin
  while First < Last do
  begin
    Low := First;
    High := Last;
    Pivot := (First + Last) shr 1;
    while Low <= High do
    begin
      { The bounds keep an inconsistent order from leading outside the list. }
      while (Low <> Pivot) and (Low < Last) and (Order(List, Context, Pivot, Low) > 0) do
        Inc(Low);
      while (High <> Pivot) and (High > First) and (Order(List, Context, Pivot, High) < 0) do
        Dec(High);
      if Low > High then
        Break;
      if Low < High then
        Swap(List, Low, High);
      if (Pivot = Low) or (Pivot = High) then
        Pivot := Low + High - Pivot;
      Inc(Low);
      Dec(High);
    end;
    { Recursion takes the smaller side, which bounds its depth. }
    if High - First < Last - Low then
    begin
      SortRange(List, Context, First, High, Order, Swap);
      First := Low;
    end
    else
    begin
      SortRange(List, Context, Low, Last, Order, Swap);
      Last := High;
    end;
  end;
end;
