{ Finding and matching. A name with Text ignores letter case, and one with Str does not. }

function PosEx(const Part, S: string; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, SizeInt(Offset));
end;

function PosEx(C: Char; const S: string; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(C, S, SizeInt(Offset));
end;

function PosEx(const Part, S: UnicodeString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, SizeInt(Offset));
end;

function RPosEx(const Part, S: string; Offset: SizeInt): SizeInt;
begin
  if Offset > Length(S) then
    Exit(0);
  Result := S.LastIndexOf(Part, Offset - 1) + 1;
end;

function RPos(const Part, S: string): SizeInt;
begin
  Result := RPosEx(Part, S, Length(S));
end;

function NPos(const Part, S: string; N: Integer): SizeInt;
begin
  Result := 0;
  repeat
    Result := Pos(Part, S, Result + 1) * Ord(N > 0);
    Dec(N);
  until (Result = 0) or (N = 0);
end;

function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: SizeInt): SizeInt;
begin
  if Offset >= 1 then
    for Result := Offset to Length(S) do
      if S[Result] in Chars then
        Exit;
  Result := 0;
end;

function PosSetEx(const Chars, S: string; Offset: SizeInt): SizeInt;
begin
  Result := S.IndexOfAny(Chars.ToCharArray, Offset - 1) + 1;
end;

function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function PosSet(const Chars, S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
var
  At: SizeInt;
begin
  At := Pos(Part, S);
  Result := At > 0;
  while (At > 0) and (MatchAll or (Matches = nil)) do
  begin
    Insert(At, Matches, Length(Matches));
    At := Pos(Part, S, At + 1);
  end;
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(AnsiLowerCase(S), AnsiLowerCase(Part), Matches, MatchAll);
end;

function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function ContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsStr(AnsiUpperCase(S), AnsiUpperCase(Part));
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := S.StartsWith(Part);
end;

function StartsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(Copy(S, 1, Length(Part)), Part);
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := S.EndsWith(Part);
end;

function EndsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(RightStr(S, Length(Part)), Part);
end;

function IndexStr(const S: string; const Choices: array of string): Integer;
begin
  for Result := 0 to High(Choices) do
    if Choices[Result] = S then
      Exit;
  Result := -1;
end;

function IndexText(const S: string; const Choices: array of string): Integer;
begin
  for Result := 0 to High(Choices) do
    if AnsiSameText(Choices[Result], S) then
      Exit;
  Result := -1;
end;

function MatchStr(const S: string; const Choices: array of string): Boolean;
begin
  Result := IndexStr(S, Choices) >= 0;
end;

function MatchText(const S: string; const Choices: array of string): Boolean;
begin
  Result := IndexText(S, Choices) >= 0;
end;

function IndexStr(const S: UnicodeString; const Choices: array of UnicodeString): Integer;
begin
  for Result := 0 to High(Choices) do
    if Choices[Result] = S then
      Exit;
  Result := -1;
end;

function IndexText(const S: UnicodeString; const Choices: array of UnicodeString): Integer;
begin
  for Result := 0 to High(Choices) do
    if UnicodeSameText(Choices[Result], S) then
      Exit;
  Result := -1;
end;

function MatchStr(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
begin
  Result := IndexStr(S, Choices) >= 0;
end;

function MatchText(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
begin
  Result := IndexText(S, Choices) >= 0;
end;

function AnsiContainsStr(const S, Part: string): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function AnsiStartsStr(const Part, S: string): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiStartsText(const Part, S: string): Boolean;
begin
  Result := StartsText(Part, S);
end;

function AnsiEndsStr(const Part, S: string): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiEndsText(const Part, S: string): Boolean;
begin
  Result := EndsText(Part, S);
end;

function AnsiIndexStr(const S: string; const Choices: array of string): Integer;
begin
  Result := IndexStr(S, Choices);
end;

function AnsiIndexText(const S: string; const Choices: array of string): Integer;
begin
  Result := IndexText(S, Choices);
end;

function AnsiMatchStr(const S: string; const Choices: array of string): Boolean;
begin
  Result := MatchStr(S, Choices);
end;

function AnsiMatchText(const S: string; const Choices: array of string): Boolean;
begin
  Result := MatchText(S, Choices);
end;

function IsWild(S, Pattern: string; IgnoreCase: Boolean): Boolean;
var
  At, Wanted, Star, StarAt: SizeInt;
begin
  if IgnoreCase then
    Exit(IsWild(AnsiUpperCase(S), AnsiUpperCase(Pattern), False));
  At := 0;
  Wanted := 0;
  Star := -1;
  StarAt := 0;
  while (At < Length(S)) or (PChar(Pattern)[Wanted] = '*') do
    if PChar(Pattern)[Wanted] = '*' then
    begin
      Inc(Wanted);
      Star := Wanted;
      StarAt := At;
    end
    else if (Wanted < Length(Pattern)) and (PChar(Pattern)[Wanted] in ['?', PChar(S)[At]]) then
    begin
      Inc(Wanted);
      Inc(At);
    end
    else if Star < 0 then
      Exit(False)
    else
    begin
      Inc(StarAt);
      At := StarAt;
      Wanted := Star;
    end;
  Result := Wanted = Length(Pattern);
end;

function NaturalCompareText(const A, B: string): Integer;
var
  Left, Right: PChar;

  function TakeNumber(var P: PChar): string;
  begin
    Result := '';
    while P^ in DigitChars do
    begin
      Result := TrimLeftSet(Result, ['0']) + P^;
      Inc(P);
    end;
    Result := Chr(Length(Result) and $FF) + Result;
  end;

begin
  Left := PChar(A);
  Right := PChar(B);
  Result := 0;
  while (Result = 0) and ((Left^ <> #0) or (Right^ <> #0)) do
    if (Left^ in DigitChars) and (Right^ in DigitChars) then
      Result := AnsiCompareStr(TakeNumber(Left), TakeNumber(Right))
    else
    begin
      Result := AnsiCompareText(Left^, Right^);
      Inc(Left);
      Inc(Right);
    end;
end;

function Soundex(const S: string; Size: Integer): string;
const
  { `i` is passed over, and `0` only separates. }
  Codes: array['A'..'Z'] of Char = '0123012i02245501262301i202';
var
  Letter, Last: Char;
begin
  Result := '';
  Last := '0';
  for Letter in UpperCase(S) do
    if (Letter in ['A'..'Z']) and ((Result = '') or (Codes[Letter] <> 'i')) then
    begin
      if Result = '' then
        Result := Letter
      else if not (Codes[Letter] in ['0', Last]) then
        Result := Result + Codes[Letter];
      Last := Codes[Letter];
    end;
  if Result <> '' then
    Result := Copy(AddCharR('0', Result, Size), 1, Size);
end;

function ResemblesText(const A, B: string): Boolean;
begin
  Result := Soundex(A) = Soundex(B);
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := ResemblesText(A, B);
end;

function SoundexSimilar(const A, B: string; Size: Integer): Boolean;
begin
  Result := Soundex(A, Size) = Soundex(B, Size);
end;

function SoundexCompare(const A, B: string; Size: Integer): Integer;
begin
  Result := AnsiCompareStr(Soundex(A, Size), Soundex(B, Size));
end;

function SoundexProc(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

function FindPart(const Pattern, S: string): SizeInt;
var
  Matched: SizeInt;
begin
  for Result := 1 to Length(S) - Length(Pattern) + 1 do
  begin
    Matched := 0;
    while (Matched < Length(Pattern)) and (Pattern[Matched + 1] in ['?', S[Result + Matched]]) do
      Inc(Matched);
    if Matched = Length(Pattern) then
      Exit;
  end;
  Result := 0;
end;

function SearchBuf(Buffer: PChar; Size, SelectionStart, SelectionLength: SizeInt; const Wanted: string;
  Options: TStringSearchOptions): PChar;

  function IsBoundary(At: SizeInt): Boolean;
  begin
    Result := (At < 0) or (At >= Size) or (Buffer[At] in WordDelimiters);
  end;

var
  At: SizeInt;
begin
  At := SelectionStart - Length(Wanted);
  if soDown in Options then
    At := SelectionStart + SelectionLength;
  while (Wanted <> '') and (At >= 0) and (At + Length(Wanted) <= Size) do
  begin
    Result := Buffer + At;
    if ((StrLComp(Result, PChar(Wanted), Length(Wanted)) = 0) or
      not (soMatchCase in Options) and (StrLIComp(Result, PChar(Wanted), Length(Wanted)) = 0)) and
      (not (soWholeWord in Options) or IsBoundary(At - 1) and IsBoundary(At + Length(Wanted))) then
      Exit;
    Inc(At, 2 * Ord(soDown in Options) - 1);
  end;
  Result := nil;
end;
