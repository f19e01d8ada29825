{ Text, typed and untyped files, and the codes of their errors. }
{ exit: 2 }
{$I-}
type
  TPair = record
    Key: Integer;
    Weight: Double;
  end;
var
  T: Text;
  Pairs: file of TPair;
  Raw: file;
  Pair: TPair;
  Line: string;
  Short: string[3];
  Number, Count: Integer;
  Fraction: Double;

procedure Refill(const Contents: string);
begin
  Assign(T, 'lines.txt');
  Rewrite(T);
  Write(T, Contents);
  Close(T);
  Reset(T);
end;

begin
  Refill('a'#13'b'#13#10'c'#10#13 + StringOfChar('x', 1000));
  while not Eof(T) do
  begin
    ReadLn(T, Line);
    Write(Length(Line), ' ');
  end;
  Close(T);
  Refill(' 12'#10#9'2.5 words here'#10'7x');
  ReadLn(T, Number, Fraction, Short, Line);
  WriteLn(Number, Fraction:4:1, '[', Short, '][', Line, ']', SeekEof(T));
  Read(T, Number);
  WriteLn(IOResult);
  Write(T, 'x');
  WriteLn(IOResult);
  Append(T);
  WriteLn(T, '!');
  Close(T);
  Close(T);
  WriteLn(IOResult);
  Erase(T);

  Assign(Pairs, 'pairs.bin');
  Rewrite(Pairs);
  for Number := 1 to 5 do
  begin
    Pair.Key := Number * Number;
    Write(Pairs, Pair);
  end;
  Seek(Pairs, 2);
  Read(Pairs, Pair);
  Truncate(Pairs);
  WriteLn(Pair.Key, ' ', FilePos(Pairs), ' ', FileSize(Pairs), ' ', Eof(Pairs));
  Read(Pairs, Pair);
  WriteLn(IOResult);
  Close(Pairs);
  Rename(Pairs, 'moved.bin');
  Assign(Raw, 'moved.bin');
  Reset(Raw, 1);
  BlockRead(Raw, Line[1], 4, Count);
  WriteLn(Count, ' ', FileSize(Raw));
  Close(Raw);
  Erase(Raw);

  WriteStr(Line, 5:3, ' ', 1.5:0:2);
  ReadStr(Line, Number, Fraction);
  WriteLn('[', Line, ']', Number + Fraction:5:1);
  ChDir('missing');
  WriteLn(IOResult);
{$I+}
  Reset(Raw);
end.
