{$mode objfpc}{$H+}
uses cwstring;
procedure P(const s: utf8string); begin writeln(stringcodepage(s),' ',length(s)) end;
procedure V(s: utf8string); begin writeln(stringcodepage(s),' ',length(s)) end;
procedure A(const s: string); begin writeln(stringcodepage(s),' ',length(s)) end;
var s: string; u: utf8string; r: rawbytestring;
begin DefaultSystemCodePage:=1252; s:='a'#$B7; s:=s+'b'; P(s); V(s); u:=s; writeln(length(u)); A(u); r:=s; P(r) end.
