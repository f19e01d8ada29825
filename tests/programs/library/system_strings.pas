{ Copy, Delete, Insert and Pos at and past the ends, for each kind of string. }
var
  Long: AnsiString;
  Short: string[6];
  Wide: UnicodeString;
  Index: Integer;
begin
  for Index := -1 to 7 do
  begin
    Long := 'abcde';
    Short := Long;
    Wide := UnicodeString(Long);
    Write(Copy(Long, Index, 2):3, Copy(Short, Index, 2):3, string(Copy(Wide, Index, 2)):3, Pos('de', Long, Index):2);
    Insert(Long, Long, Index);
    Insert('XY', Short, Index);
    Insert('XY', Wide, Index);
    Write(Long:11, Short:7, Wide:8);
    Delete(Long, Index, 100);
    Delete(Short, Index, 2);
    Delete(Wide, Index, 2);
    WriteLn(Long:11, Short:7, Wide:8);
  end;
  Wide := UTF8Decode(#$C3#$A9#$E2#$82#$AC#$F0#$9F#$98#$80);
  WriteLn(Length(Wide), ' ', HexStr(Ord(Wide[2]), 4), ' ', Length(UTF8Encode(Wide)), ' ',
    HexStr(UnicodeStringToUCS4String(Wide)[2], 5));
  WriteLn(UpCase('mixed 1'), LowerCase('MIXED'), Pos('', Long));
end.
