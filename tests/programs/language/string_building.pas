{ Appending works in place, and still never changes another variable's string. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}
{$I leaks.inc}

var
  Shared: string;

function Replacing: string;
begin
  Shared := StringOfChar('b', 2);
  Result := '!';
end;

procedure Shout(S: string);
begin
  Shared := '';
  S[1] := UpCase(S[1]);
  WriteLn(S);
end;

procedure Test;
var
  S, Kept: string;
  Short: string[5];
  Wide: UnicodeString;
  C: Char;
  P: PChar;
begin
  S := '';
  for C := 'a' to 'd' do
  begin
    Kept := S;
    S := S + C;
  end;
  S := S + S;
  S := S + '-' + S + Kept;
  WriteLn(S, ' ', Kept);
  Kept := S;
  S[1] := 'A';
  WriteLn(S[1], Kept[1]);
  Short := 'abc';
  Short := Short + Short;
  Short := Short + 'x';
  S := '<' + Short + C + '>';
  WriteLn(S, ' ', Length(Short));
  Wide := 'w';
  Wide := Wide + WideChar(C) + Wide;
  WriteLn(Wide);
  P := PChar(S + Kept);
  Kept := S + S;
  WriteLn(P);
  Shared := StringOfChar('a', 2);
  Shared := Shared + Replacing;
  Shout(Shared);
end;

begin
  CheckLeaks(@Test);
end.
