{ Resizing, joining, inserting and deleting keep the counts of managed elements right. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}{$modeswitch arrayoperators}
type
  TWords = array of string;

{$I leaks.inc}

procedure Show(const Words: array of string);
var
  S: string;
begin
  for S in Words do
    Write('[', S, ']');
  WriteLn;
end;

procedure Scribble(Words: array of string);
begin
  Words[0] := Words[0] + '!';
  Show(Words);
end;

procedure Test;
var
  A, B: TWords;
  Grid: array of array of Integer;
  I: Integer;
begin
  A := nil;
  for I := 1 to 3 do
    A := A + [StringOfChar(Chr(96 + I), I)];
  B := A;
  SetLength(B, 4);
  B[0] := 'own';
  Show(A);
  Show(B);
  A := A + A;
  Insert(A, A, 1);
  Delete(A, 3, 6);
  Show(A);
  Scribble(A[1..2]);
  Show(Copy(A, 1, 2));
  SetLength(A, 1);
  SetLength(A, 2);
  Show(A);
  SetLength(Grid, 2, 3);
  Grid[1, 2] := 7;
  SetLength(Grid, 3, 4);
  WriteLn(Grid[1, 2], Grid[2, 3], ' ', High(Grid[2]), ' ', High(TWords(nil)));
end;

begin
  CheckLeaks(@Test);
end.
