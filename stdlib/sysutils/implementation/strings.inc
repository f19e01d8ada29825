{ Comparing, trimming, quoting and replacing in strings of bytes. }

function Lesser(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function SignOf(Order: SizeInt): Integer; inline;
begin
  Result := Ord(Order > 0) - Ord(Order < 0);
end;

function LengthOrder(A, B: SizeInt): Integer; inline;
begin
  Result := Lesser(-Lesser(B - A, MaxInt), MaxInt);
end;

function UpperCase(const S: string): string;
begin
  Result := System.UpCase(S);
end;

function LowerCase(const S: string): string;
begin
  Result := System.LowerCase(S);
end;

function AnsiUpperCase(const S: string): string;
begin
  if Assigned(WideStringManager.UpperAnsiStringProc) then
    Result := WideStringManager.UpperAnsiStringProc(S)
  else
    Result := UpperCase(S);
end;

function AnsiLowerCase(const S: string): string;
begin
  if Assigned(WideStringManager.LowerAnsiStringProc) then
    Result := WideStringManager.LowerAnsiStringProc(S)
  else
    Result := LowerCase(S);
end;

function CompareMemRange(A, B: Pointer; Size: PtrUInt): Integer;
begin
  Result := SignOf(CompareByte(A^, B^, Size));
end;

function CompareMem(A, B: Pointer; Size: PtrUInt): Boolean;
begin
  Result := CompareByte(A^, B^, Size) = 0;
end;

function CompareStr(const A, B: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Lesser(Length(A), Length(B)) do
    if A[I] <> B[I] then
      Exit(Ord(A[I]) - Ord(B[I]));
  Result := LengthOrder(Length(A), Length(B));
end;

function CompareText(const A, B: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Lesser(Length(A), Length(B)) do
    if A[I] <> B[I] then
    begin
      Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]));
      if Result <> 0 then
        Exit;
    end;
  Result := LengthOrder(Length(A), Length(B));
end;

function SameStr(const A, B: string): Boolean;
begin
  Result := CompareStr(A, B) = 0;
end;

function SameText(const A, B: string): Boolean;
begin
  Result := (Length(A) = Length(B)) and (CompareText(A, B) = 0);
end;

function AnsiCompareStr(const A, B: string): Integer;
begin
  Result := SignOf(CompareStr(A, B));
end;

function AnsiCompareText(const A, B: string): Integer;
  function ByManager: Integer;
  begin
    Result := AnsiCompareStr(AnsiUpperCase(A), AnsiUpperCase(B));
  end;

begin
  if Assigned(WideStringManager.UpperAnsiStringProc) then
    Result := ByManager
  else
    Result := SignOf(CompareText(A, B));
end;

function AnsiSameStr(const A, B: string): Boolean;
begin
  Result := AnsiCompareStr(A, B) = 0;
end;

function AnsiSameText(const A, B: string): Boolean;
begin
  Result := AnsiCompareText(A, B) = 0;
end;

function AnsiPos(const Part, S: string): SizeInt;
begin
  Result := Pos(Part, S);
end;

function Trimmed(const S: string; Left, Right: Boolean): string;
var
  First, Last: SizeInt;
begin
  First := 1;
  Last := Length(S);
  while Left and (First <= Last) and (S[First] <= ' ') do
    Inc(First);
  while Right and (Last >= First) and (S[Last] <= ' ') do
    Dec(Last);
  if Last - First + 1 = Length(S) then
    Result := S
  else
    Result := Copy(S, First, Last - First + 1);
end;

function Trim(const S: string): string;
begin
  Result := Trimmed(S, True, True);
end;

function TrimLeft(const S: string): string;
begin
  Result := Trimmed(S, True, False);
end;

function TrimRight(const S: string): string;
begin
  Result := Trimmed(S, False, True);
end;

function LeftStr(const S: string; Count: SizeInt): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: SizeInt): string;
begin
  Result := Copy(S, Length(S) - Lesser(Count, Length(S)) + 1, Count);
end;

function QuotedStr(const S: string): string;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiQuotedStr(const S: string; Quote: Char): string;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): string;
begin
  Result := '';
  if (Source = nil) or (Source^ = #0) then
    Exit;
  if Source^ <> Quote then
    Exit(StrPas(Source));
  Inc(Source);
  while Source^ <> #0 do
  begin
    if Source^ = Quote then
    begin
      Inc(Source);
      if Source^ <> Quote then
        Exit;
    end;
    Result := Result + Source^;
    Inc(Source);
  end;
end;

function AnsiDequotedStr(const S: string; Quote: Char): string;
var
  P: PChar;
begin
  P := PChar(S);
  Result := AnsiExtractQuotedStr(P, Quote);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags): string;
var
  Count: Integer;
begin
  Result := StringReplace(S, Old, New, Flags, Count);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: Integer): string;
var
  Searched, Wanted, Replaced: string;
  At, From, I: SizeInt;
  Target: PChar;
begin
  Searched := S;
  Wanted := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := AnsiUpperCase(S);
    Wanted := AnsiUpperCase(Old);
  end;
  Count := 0;
  At := Pos(Wanted, Searched);
  while At > 0 do
  begin
    Inc(Count);
    if not (rfReplaceAll in Flags) then
      Break;
    At := Pos(Wanted, Searched, At + Length(Old));
  end;
  if Count = 0 then
    Exit(S);
  Replaced := '';
  SetLength(Replaced, Length(S) + Count * (Length(New) - Length(Old)));
  Target := Pointer(Replaced);
  From := 1;
  for I := 1 to Count do
  begin
    At := Pos(Wanted, Searched, From);
    Move(PChar(S)[From - 1], Target^, At - From);
    Move(Pointer(New)^, Target[At - From], Length(New));
    Inc(Target, At - From + Length(New));
    From := At + Length(Old);
  end;
  Move(PChar(S)[From - 1], Target^, Length(S) - From + 1);
  Result := Replaced;
end;

function AdjustLineBreaks(const S: string): string;
begin
  Result := AdjustLineBreaks(S, DefaultTextLineBreakStyle);
end;

function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
const
  Breaks: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  Result := StringReplace(Result, #10, Breaks[Style], [rfReplaceAll]);
end;

function WrapText(const Line: string; MaxCol: Integer): string;
begin
  Result := WrapText(Line, sLineBreak, [' ', '-', #9], MaxCol);
end;

function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
var
  Start, Candidate, I: SizeInt;
  Quote: Char;
begin
  Result := '';
  Start := 1;
  Candidate := 0;
  Quote := #0;
  for I := 1 to Length(Line) do
  begin
    if Line[I] = Quote then
      Quote := #0
    else if (Quote = #0) and (Line[I] in ['''', '"']) then
      Quote := Line[I]
    else if (Quote = #0) and (Line[I] in BreakChars) then
      Candidate := I;
    if (BreakStr <> '') and (Copy(Line, I - Length(BreakStr) + 1, Length(BreakStr)) = BreakStr) then
    begin
      Result := Result + Copy(Line, Start, I - Start + 1);
      Start := I + 1;
    end
    else if (I - Start + 1 >= MaxCol) and (Candidate >= Start) and (I < Length(Line)) then
    begin
      Result := Result + Copy(Line, Start, Candidate - Start + 1) + BreakStr;
      Start := Candidate + 1;
    end;
  end;
  Result := Result + Copy(Line, Start, MaxInt);
end;

function IsValidIdent(const Ident: string; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  C: Char;
  AtStart: Boolean;
begin
  AtStart := True;
  for C in Ident do
    if (C in ['A'..'Z', 'a'..'z', '_']) or (not AtStart and (C in ['0'..'9'])) then
      AtStart := False
    else if (C = '.') and AllowDots and not AtStart then
      AtStart := StrictDots
    else
      Exit(False);
  Result := not AtStart;
end;

function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and not IsDelimiter(Delimiters, S, Result) do
    Dec(Result);
end;

function CharInSet(C: Char; const Chars: TSysCharSet): Boolean;
begin
  Result := C in Chars;
end;

function ByteType(const S: string; Index: SizeInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

procedure AppendStr(var Target: string; const S: string);
begin
  Target := Target + S;
end;

function NewStr(const S: string): PString;
begin
  if S = '' then
    Exit(nil);
  System.New(Result);
  Result^ := S;
end;

procedure DisposeStr(S: PString);
begin
  if (S <> nil) and (S <> NullStr) then
    Dispose(S);
end;

generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function UpperCase(const S: string; Locale: TLocaleOptions): string;
begin
  if Locale = loUserLocale then
    Exit(AnsiUpperCase(S));
  Result := UpperCase(S);
end;

function LowerCase(const S: string; Locale: TLocaleOptions): string;
begin
  if Locale = loUserLocale then
    Exit(AnsiLowerCase(S));
  Result := LowerCase(S);
end;

function CompareStr(const A, B: string; Locale: TLocaleOptions): Integer;
begin
  Result := CompareStr(A, B);
end;

function CompareText(const A, B: string; Locale: TLocaleOptions): Integer;
begin
  Result := CompareStr(UpperCase(A, Locale), UpperCase(B, Locale));
end;

function SameStr(const A, B: string; Locale: TLocaleOptions): Boolean;
begin
  Result := A = B;
end;

function SameText(const A, B: string; Locale: TLocaleOptions): Boolean;
begin
  Result := CompareText(A, B, Locale) = 0;
end;

function AnsiLastChar(const S: string): PChar;
begin
  Result := PChar(S) + Length(S) - 1;
end;

function IsLeadChar(C: Char): Boolean;
begin
  Result := C in LeadBytes;
end;

function ByteToCharIndex(const S: string; Index: SizeInt): SizeInt;
begin
  Result := Index;
end;

function ByteToCharLen(const S: string; Limit: SizeInt): SizeInt;
begin
  Result := Lesser(Length(S), Limit);
end;

function CharToByteLen(const S: string; Limit: SizeInt): SizeInt;
begin
  Result := Lesser(Length(S), Limit);
end;

procedure AssignStr(var Target: PString; const S: string);
var
  Old: PString;
begin
  Old := Target;
  Target := NewStr(S);
  DisposeStr(Old);
end;

procedure DisposeStr(S: PShortString);
begin
  FreeMem(S);
end;
