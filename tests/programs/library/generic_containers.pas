{ FGL and Generics.Collections, with managed items. }
{$mode delphi}

uses
  SysUtils, FGL, Generics.Collections;
var
  Words: TList<string>;
  Counts: TDictionary<string, Integer>;
  Waiting: TQueue<Integer>;
  Map: TFPGMap<string, Integer>;
  Numbers: TFPGList<Integer>;
  Each: string;
  I, Sum: Integer;
begin
  Words := TList<string>.Create;
  Words.AddRange(['pear', 'fig', 'apple']);
  Words.Insert(1, UpperCase(Words[2]));
  Words.Sort;
  Words.Delete(2);
  for Each in Words do
    Write(Each, ' ');
  WriteLn(Words.IndexOf('pear'), Words.Contains('fig'));
  Counts := TDictionary<string, Integer>.Create;
  for I := 1 to 3000 do
    Counts.AddOrSetValue(IntToStr(I mod 1000), I);
  for I := 0 to 499 do
    Counts.Remove(IntToStr(2 * I));
  Sum := 0;
  for Each in Counts.Keys do
    Inc(Sum, Counts[Each]);
  WriteLn(Counts.Count, ' ', Sum, ' ', Counts.TryGetValue('2', I), Counts.ContainsValue(2999));
  Waiting := TQueue<Integer>.Create;
  for I := 1 to 200 do
  begin
    Waiting.Enqueue(I);
    Waiting.Enqueue(-I);
    Sum := Waiting.Dequeue;
  end;
  WriteLn(Sum, ' ', Waiting.Count, ' ', Waiting.Peek);
  Map := TFPGMap<string, Integer>.Create;
  Map.Sorted := True;
  for Each in Words do
    Map[LowerCase(Each)] := Length(Each);
  WriteLn(Map.Count, Map.Keys[1], Map['apple'], Map.IndexOf('fig'));
  Numbers := TFPGList<Integer>.Create;
  for I := 1 to 5 do
    Numbers.Insert(0, I);
  Numbers.Remove(4);
  Numbers.Move(0, 2);
  for I in Numbers do
    Write(I);
  WriteLn;
  Words.Free;
  Counts.Free;
  Waiting.Free;
  Map.Free;
  Numbers.Free;
end.
