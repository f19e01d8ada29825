program Warnings;

function Sum(Wide: UnicodeString): Integer;
var
  Spare, Total, Previous, I: Integer;
  Narrow: string;
begin
  for I := 1 to 3 do
  begin
    if I > 1 then
      WriteLn(Previous);
    Previous := I;
  end;
  Total := Total + 1;
  Narrow := Wide;
  Narrow := string(Wide);
  Exit(Total + Length(Narrow));
  Result := 0;
end;

{$warn 5025 off}
procedure Silenced;
var
  Spare: Integer;
begin
end;

begin
  WriteLn(Sum('a'));
end.
