{ Reading numbers as ISO Pascal does. }

type
  TCharacters = set of Char;

const
  DecimalDigits = ['0'..'9'];

function TakeOne(var T: TextRec; const Wanted: TCharacters; var Token: ShortString): Boolean;
begin
  Result := HasChar(T) and (NextChar(T) in Wanted);
  if Result then
  begin
    Token := Token + NextChar(T);
    Inc(T.BufPos);
  end;
end;

procedure TakeAll(var T: TextRec; const Wanted: TCharacters; var Token: ShortString);
begin
  while TakeOne(T, Wanted, Token) do ;
end;

function StartNumber(var T: TextRec; out Token: ShortString): Boolean;
begin
  Token := '';
  Result := InMode(T, fmInput);
  if not Result then
    Exit;
  while not AtFileEnd(T) and (NextChar(T) <= ' ') do
    Inc(T.BufPos);
  TakeOne(T, ['+', '-'], Token);
end;

function PxxReadIsoInteger(var F: Text): Int64;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not StartNumber(TextRec(F), Token) then
    Exit(0);
  TakeOne(TextRec(F), ['0'], Token);
  if TakeOne(TextRec(F), ['$', 'x', 'X'], Token) then
    TakeAll(TextRec(F), DecimalDigits + ['a'..'f', 'A'..'F'], Token)
  else
  begin
    TakeOne(TextRec(F), ['%', '&'], Token);
    TakeAll(TextRec(F), DecimalDigits, Token);
  end;
  Result := PxxValSigned(Token, SizeOf(Int64), Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadIsoReal(var F: Text; Precision: SizeInt): Extended;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not StartNumber(TextRec(F), Token) then
    Exit(0);
  TakeAll(TextRec(F), DecimalDigits, Token);
  if TakeOne(TextRec(F), ['.'], Token) then
    TakeAll(TextRec(F), DecimalDigits, Token);
  if TakeOne(TextRec(F), ['e', 'E'], Token) then
  begin
    TakeOne(TextRec(F), ['+', '-'], Token);
    TakeAll(TextRec(F), DecimalDigits, Token);
  end;
  Result := PxxValReal(Token, Precision, Code);
  Require(Code = 0, IoBadNumber);
end;
