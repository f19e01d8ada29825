{$mode delphi}
var s: 1..9; a: array[0..3] of char='ab'; p: pchar; e: array[0..3] of char='ab';
begin p:=@e; writeln(p=a, p<a); p:=@a; writeln(p=a); s:=0; writeln(s); s:=200; writeln(s) end.
