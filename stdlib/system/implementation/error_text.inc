{ Text for the reports of errors. Every executable has these, so they do without the general routines. }

{ What does not fit is dropped, and so is the part of a link name from `$`. }
procedure AddText(var Text: ShortString; More: PChar); noinline;
begin
  while not (More^ in [#0, '$']) and (Length(Text) < High(Text)) do
  begin
    Inc(Text[0]);
    Text[Length(Text)] := More^;
    Inc(More);
  end;
end;

procedure AddNumber(var Text: ShortString; Number: DWord); noinline;
var
  Digit: array[0..1] of Char;
begin
  if Number >= 10 then
    AddNumber(Text, Number div 10);
  Digit[0] := Chr(Ord('0') + Number mod 10);
  Digit[1] := #0;
  AddText(Text, @Digit);
end;
