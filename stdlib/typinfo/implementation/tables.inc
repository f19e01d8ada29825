{ The tables of a class's published fields and methods. }

function TVmtFieldEntry.GetNext: PVmtFieldEntry;
begin
  Result := PVmtFieldEntry(PByte(@Name) + 1 + Length(Name));
end;

function TVmtFieldTable.GetField(Index: Word): PVmtFieldEntry;
var
  I: Integer;
begin
  if Index >= Count then
    Exit(nil);
  Result := @Fields[0];
  for I := 1 to Index do
    Result := Result^.Next;
end;

function TVmtMethodTable.GetEntry(Index: LongWord): PVmtMethodEntry;
begin
  if Index >= Count then
    Exit(nil);
  Result := PVmtMethodEntry(PByte(@Self) + SizeOf(Count)) + Index;
end;
