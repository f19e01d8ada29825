{ A managed value survives being assigned to itself, or to something that alone keeps it alive. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}
type
  TWords = array of string;
  TPair = record Name: string; Words: TWords; end;
  TWide = record A, B, C, D, E: string; Padding: array[1..600] of Byte; Last: UnicodeString; end;
  TNode = record Name: string; Children: array of TNode; Tail: string; end;

{$I leaks.inc}

function Fresh(const S: string): string;
begin
  Result := Copy(S + '?', 1, Length(S));
end;

procedure Both(var A, B: string); begin A := B; end;
procedure Both(var A, B: TWords); begin A := B; end;
procedure Both(var A, B: TPair); begin A := B; end;
procedure Both(var A, B: TWide); begin A := B; end;

function Renamed(const Pair: TPair): TPair;
begin
  Result.Name := 'new ' + Pair.Name;
  Result.Words := Pair.Words;
end;

procedure Test;
var
  S: string;
  Pair: TPair;
  Wide: TWide;
  Node: TNode;
begin
  S := Fresh('text');
  Both(S, S);
  Pair.Name := Fresh('pair');
  Pair.Words := [Fresh('one'), S];
  Both(Pair.Words, Pair.Words);
  Both(Pair, Pair);
  Pair := Renamed(Pair);
  WriteLn(S, ' ', Pair.Name, ' ', Pair.Words[0], ' ', StringRefCount(S));
  Wide.E := Fresh('fifth');
  Wide.Last := UnicodeString(S);
  Both(Wide, Wide);
  WriteLn(Wide.E, ' ', Wide.Last);
  SetLength(Node.Children, 1);
  Node.Children[0].Name := Fresh('child');
  Node.Children[0].Tail := Fresh('tail');
  Node := Node.Children[0];
  WriteLn(Node.Name, ' ', Node.Tail, ' ', Length(Node.Children));
end;

begin
  CheckLeaks(@Test);
end.
