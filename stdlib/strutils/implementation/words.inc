{ Words, which count from 1 and are never empty, and delimited fields, which may be. }

function StartsWord(const S: string; At: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[At] in Delimiters) and ((At = 1) or (S[At - 1] in Delimiters));
end;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  At: SizeInt;
begin
  Result := 0;
  for At := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, At, Delimiters)));
end;

function WordPosition(N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
begin
  for Result := 1 to Length(S) * Ord(N > 0) do
  begin
    Dec(N, Ord(StartsWord(S, Result, Delimiters)));
    if N = 0 then
      Exit;
  end;
  Result := 0;
end;

function FieldAt(const S: string; At: SizeInt; const Delimiters: TSysCharSet): string;
var
  Stop: SizeInt;
begin
  Stop := At;
  while (Stop >= 1) and (Stop <= Length(S)) and not (S[Stop] in Delimiters) do
    Inc(Stop);
  Result := Copy(S, At, Stop - At);
end;

function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
begin
  Result := FieldAt(S, WordPosition(N, S, Delimiters), Delimiters);
end;

function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet; out At: Integer): string;
begin
  At := WordPosition(N, S, Delimiters);
  Result := FieldAt(S, At, Delimiters);
end;

function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
  I: Integer;
begin
  Result := '';
  At := 1;
  for I := 1 to N do
  begin
    Result := FieldAt(S, At, Delimiters);
    Inc(At, Length(Result) + 1);
  end;
end;

function ExtractSubstr(const S: string; var At: Integer; const Delimiters: TSysCharSet): string;
begin
  Result := FieldAt(S, At, Delimiters);
  Inc(At, Length(Result));
  while (At >= 1) and (At <= Length(S)) and (S[At] in Delimiters) do
    Inc(At);
end;

function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
var
  At: SizeInt;
begin
  Result := False;
  for At := 1 to Length(S) do
    Result := Result or (StartsWord(S, At, Delimiters) and (FieldAt(S, At, Delimiters) = Wanted));
end;

function SplitString(const S, Delimiters: string): TStringDynArray;
begin
  Result := S.Split(Delimiters.ToCharArray);
end;

function Copy2Symb(const S: string; Symbol: Char): string;
begin
  Result := FieldAt(S, 1, [Symbol]);
end;

function Copy2SymbDel(var S: string; Symbol: Char): string;
begin
  Result := Copy2Symb(S, Symbol);
  Delete(S, 1, Length(Result) + 1);
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
begin
  Result := AnsiLowerCase(S);
  for At := 1 to Length(Result) do
    if StartsWord(Result, At, Delimiters) then
      Result[At] := UpCase(Result[At]);
end;
