{ Small routines on strings. }
unit Texts;

interface

procedure Stop(const Message: string);
function Decimal(Number: Integer): string;
function Lower(C: Char): Char;
{ -1 for what is no digit. }
function HexValue(C: Char): Integer;
{ With its last slash. }
function FolderOf(const Path: string): string;

implementation

procedure Stop(const Message: string);
begin
  WriteLn(StdErr, Message);
  Halt(1);
end;

function Decimal(Number: Integer): string;
begin
  Result := Chr(Ord('0') + Number mod 10);
  if Number >= 10 then
    Result := Decimal(Number div 10) + Result;
end;

function Lower(C: Char): Char;
begin
  Result := C;
  if (C >= 'A') and (C <= 'Z') then
    Result := Chr(Ord(C) - Ord('A') + Ord('a'));
end;

function HexValue(C: Char): Integer;
begin
  case Lower(C) of
    '0'..'9': Result := Ord(C) - Ord('0');
    'a'..'f': Result := Ord(Lower(C)) - Ord('a') + 10;
  else
    Result := -1;
  end;
end;

function FolderOf(const Path: string): string;
var
  I: Integer;
begin
  Result := '';
  for I := 1 to Length(Path) do
    if Path[I] = '/' then
      Result := Copy(Path, 1, I);
end;

end.
