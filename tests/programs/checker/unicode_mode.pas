{ In mode delphiunicode, Char and PChar are wide too. }
program UnicodeMode;
{$mode delphiunicode}

uses
  SysUtils;

function Last(const Text: string): Char;
var
  At: PChar;
begin
  At := PChar(Text);
  while At[1] <> #0 do
    Inc(At);
  Result := At^;
end;

var
  Vowels: set of AnsiChar = ['a', 'e'];
  Letter: Char;
  Letters: array[0..2] of Char = 'abc';
begin
  WriteLn(SizeOf(Char), ' ', SizeOf(AnsiChar), ' ', SizeOf(Letters), ' ', Ord(Last('a'#$20AC)), ' ', SizeOf(ParamStr(0)[1]));
  for Letter in string('mean') do
    case Letter of
      'm': Write(UpCase(Letter));
    else
      Write(Letter in Vowels, CharInSet(Letter, Vowels));
    end;
  WriteLn(StringOfChar('x', 2), Chr(65), Pos(Letters[1], Letters));
end.
