{ As in Free Pascal, Val refuses what does not fit a word, where that has 32 bits. }
{ except: x86_64 aarch64 because their words have 64 bits }
var
  Signed: LongInt;
  Unsigned: DWord;
  Code: Word;
begin
  Val('-2147483648', Signed, Code);
  WriteLn(Signed, ' ', Code);
  Val('2147483648', Signed, Code);
  WriteLn(Signed, ' ', Code);
  Val('$FFFFFFFE', Signed, Code);
  WriteLn(Signed, ' ', Code);
  Val('4294967296', Unsigned, Code);
  WriteLn(Unsigned, ' ', Code);
end.
