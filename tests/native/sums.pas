library Sums;
function Sum(A, B: LongInt): LongInt; cdecl;
var
  Text: string;
begin
  Str(A + B, Text);
  WriteLn(Text + '!');
  Flush(Output);
  Result := Length(Text);
end;
exports Sum;
end.
