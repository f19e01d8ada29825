{ The methods of strings. Their indexes count from 0, and -1 means not found. }

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

function TStringHelper.HasAt(Index: SizeInt; const Part: string): Boolean;
begin
  Result := (Index >= 0) and (Index + Part.Length <= Length) and CompareMem(PChar(Self) + Index, Pointer(Part),
    Part.Length);
end;

class function TStringHelper.AsStrings(const Letters: array of Char): TStringArray;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, System.Length(Letters));
  for I := 0 to High(Letters) do
    Result[I] := Letters[I];
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): string;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer;
begin
  if IgnoreCase then
    Exit(CompareText(A, B));
  Result := CompareStr(A, B);
end;

class function TStringHelper.CompareOrdinal(const A, B: string): Integer;
begin
  Result := CompareStr(A, B);
end;

class function TStringHelper.CompareText(const A, B: string): Integer;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.EndsText(const Part, S: string): Boolean;
begin
  Result := S.EndsWith(Part, True);
end;

class function TStringHelper.Format(const Pattern: string; const Args: array of const): string;
begin
  Result := SysUtils.Format(Pattern, Args);
end;

class function TStringHelper.IsNullOrEmpty(const S: string): Boolean;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: string): Boolean;
begin
  Result := S.Trim = '';
end;

class function TStringHelper.Join(const Separator: string; const Parts: array of string): string;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to High(Parts) do
    Result := Result + System.Copy(Separator, 1, Separator.Length * Ord(I > 0)) + Parts[I];
end;

class function TStringHelper.LowerCase(const S: string): string;
begin
  Result := S.ToLower;
end;

class function TStringHelper.UpperCase(const S: string): string;
begin
  Result := S.ToUpper;
end;

class function TStringHelper.Parse(Value: Int64): string;
begin
  Result := IntToStr(Value);
end;

function TStringHelper.CompareTo(const Other: string): Integer;
begin
  Result := CompareStr(Self, Other);
end;

function TStringHelper.Contains(const Part: string): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

function TStringHelper.CountChar(C: Char): SizeInt;
var
  Each: Char;
begin
  Result := 0;
  for Each in Self do
    Inc(Result, Ord(Each = C));
end;

function TStringHelper.Equals(const Other: string): Boolean;
begin
  Result := Self = Other;
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.StartsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := HasAt(0, Part) or (IgnoreCase and SameText(LeftStr(Self, Part.Length), Part));
end;

function TStringHelper.EndsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := HasAt(Length - Part.Length, Part) or (IgnoreCase and SameText(RightStr(Self, Part.Length), Part));
end;

function TStringHelper.IndexOf(const Part: string; Start: SizeInt): SizeInt;
begin
  Result := Pos(Part, Self, Start + 1) - 1;
end;

function TStringHelper.IndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
begin
  Result := Substring(0, Start + Count).IndexOf(Part, Start);
end;

function TStringHelper.IndexOfAny(const Letters: array of Char; Start: SizeInt): SizeInt;
begin
  for Result := Start to Length - 1 do
    if IndexByte(Letters, System.Length(Letters), Ord(Chars[Result])) >= 0 then
      Exit;
  Result := -1;
end;

function TStringHelper.LastIndexOf(const Part: string; Start: SizeInt): SizeInt;
begin
  if Part <> '' then
    for Result := Lesser(Start, Length - 1) - Part.Length + 1 downto 0 do
      if HasAt(Result, Part) then
        Exit;
  Result := -1;
end;

function TStringHelper.LastIndexOfAny(const Letters: array of Char): SizeInt;
begin
  Result := LastDelimiter(Join('', AsStrings(Letters)));
end;

function TStringHelper.LastDelimiter(const Delimiters: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.Insert(Index: SizeInt; const Part: string): string;
begin
  System.Insert(Part, Self, Index + 1);
  Result := Self;
end;

function TStringHelper.Remove(Start: SizeInt; Count: SizeInt): string;
begin
  Result := Self;
  Delete(Result, Start + 1, Count);
end;

function TStringHelper.Replace(const Old, New: string; Flags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, Old, New, Flags);
end;

function TStringHelper.Substring(Start: SizeInt; Count: SizeInt): string;
begin
  Result := System.Copy(Self, Start + 1, Count);
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: Char): string;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: Char): string;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.QuotedString(Quote: Char): string;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.DeQuotedString(Quote: Char): string;
begin
  Result := AnsiDequotedStr(Self, Quote);
end;

function TStringHelper.Split(const Separators: array of string; QuoteStart, QuoteEnd: Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Start, At, Found, Size, I: SizeInt;
begin
  Result := nil;
  Found := 0;
  Start := 0;
  At := 0;
  while (At <= Length) and ((Count = 0) or (Found < Count)) do
  begin
    Size := Ord(At = Length);
    for I := High(Separators) downto 0 do
      if (Separators[I] <> '') and HasAt(At, Separators[I]) then
        Size := Separators[I].Length;
    if (Size = 0) and (QuoteStart <> #0) and (Chars[At] = QuoteStart) and (IndexOf(QuoteEnd, At + 1) > 0) then
      At := IndexOf(QuoteEnd, At + 1);
    if (Size > 0) and ((At > Start) or (Options = TStringSplitOptions.None) or
      ((Options = TStringSplitOptions.ExcludeLastEmpty) and (At < Length))) then
    begin
      if Found = System.Length(Result) then
        SetLength(Result, 2 * Found + 4);
      Result[Found] := Substring(Start, At - Start);
      Inc(Found);
    end;
    Inc(At, Size + Ord(Size = 0));
    if Size > 0 then
      Start := At;
  end;
  SetLength(Result, Found);
end;

function TStringHelper.Split(const Separators: array of string; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of string; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(AsStrings(Separators), Options);
end;

function TStringHelper.Split(const Separators: array of Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(AsStrings(Separators), Count, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Quote: Char): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of Char; QuoteStart, QuoteEnd: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(AsStrings(Separators), QuoteStart, QuoteEnd, 0, Options);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToCharArray: TCharArray;
begin
  Result := TCharArray(BytesOf(Self));
end;

function TStringHelper.ToLower: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToUpper: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := ToLower;
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := ToUpper;
end;

function TStringHelper.Trim: string;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.Trim(const Letters: array of Char): string;
begin
  Result := TrimLeft(Letters).TrimRight(Letters);
end;

function TStringHelper.TrimLeft(const Letters: array of Char): string;
var
  First: SizeInt;
begin
  First := 0;
  while (First < Length) and (IndexByte(Letters, System.Length(Letters), Ord(Chars[First])) >= 0) do
    Inc(First);
  Result := Substring(First);
end;

function TStringHelper.TrimRight(const Letters: array of Char): string;
var
  Last: SizeInt;
begin
  Last := Length;
  while (Last > 0) and (IndexByte(Letters, System.Length(Letters), Ord(Self[Last])) >= 0) do
    Dec(Last);
  Result := Substring(0, Last);
end;

class function TStringHelper.Create(const Letters: array of Char): string;
begin
  Result := Create(Letters, 0, System.Length(Letters));
end;

class function TStringHelper.Create(const Letters: array of Char; Start, Count: SizeInt): string;
begin
  Result := Join('', AsStrings(Letters)).Substring(Start, Count);
end;

class function TStringHelper.Copy(const S: string): string;
begin
  Result := S;
  UniqueString(Result);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt;
  IgnoreCase: Boolean): Integer;
begin
  Result := Compare(A.Substring(IndexA, Count), B.Substring(IndexB, Count), IgnoreCase);
end;

class function TStringHelper.Compare(const A, B: string; Options: TCompareOptions): Integer;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;

class function TStringHelper.CompareOrdinal(const A: string; IndexA: SizeInt; const B: string;
  IndexB, Count: SizeInt): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, Count);
end;

class function TStringHelper.Equals(const A, B: string): Boolean;
begin
  Result := A = B;
end;

class function TStringHelper.Join(const Separator: string; const Parts: array of string; Start, Count: SizeInt): string;
begin
  if (Start < 0) or (Start > System.Length(Parts)) or (Count < 0) then
    raise ERangeError.Create(SRangeError);
  Result := Join(Separator, Parts[Start..Lesser(Start + Count, System.Length(Parts)) - 1]);
end;

class function TStringHelper.Join(const Separator: string; const Parts: array of const): string;
var
  I: SizeInt;
  Pattern: string;
begin
  Result := '';
  for I := 0 to High(Parts) do
  begin
    case Parts[I].VType of
      vtInteger, vtInt64: Pattern := '%d';
      vtQWord: Pattern := '%u';
      vtExtended, vtCurrency: Pattern := '%g';
    else
      Pattern := '%s';
    end;
    if I > 0 then
      Result := Result + Separator;
    if Parts[I].VType = vtBoolean then
      Result := Result + BoolToStr(Parts[I].VBoolean, True)
    else
      Result := Result + SysUtils.Format(Pattern, Parts[I..I]);
  end;
end;

class function TStringHelper.Parse(Value: Boolean): string;
begin
  Result := BoolToStr(Value);
end;

class function TStringHelper.Parse(Value: Extended): string;
begin
  Result := FloatToStr(Value);
end;

class function TStringHelper.ToBoolean(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function TStringHelper.ToInteger(const S: string): Integer;
begin
  Result := StrToInt(S);
end;

class function TStringHelper.ToInt64(const S: string): Int64;
begin
  Result := StrToInt64(S);
end;

class function TStringHelper.ToSingle(const S: string): Single;
begin
  Result := StrToFloat(S);
end;

class function TStringHelper.ToDouble(const S: string): Double;
begin
  Result := StrToFloat(S);
end;

class function TStringHelper.ToExtended(const S: string): Extended;
begin
  Result := StrToFloat(S);
end;

procedure TStringHelper.CopyTo(Index: SizeInt; var Target: array of Char; TargetIndex, Count: SizeInt);
begin
  Move(PChar(Self)[Index], Target[TargetIndex], Count);
end;

function TStringHelper.GetHashCode: Integer;
var
  C: Char;
begin
  Result := 0;
  for C in Self do
    Result := Integer(Int64(Result) * 31 + Ord(C));
end;

function TStringHelper.IndexOfAny(const Letters: array of Char; Start, Count: SizeInt): SizeInt;
begin
  Result := Substring(0, Start + Count).IndexOfAny(Letters, Start);
end;

function TStringHelper.IndexOfAny(const Parts: array of string; Start: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := IndexOfAny(Parts, Start, Length - Start, Which);
end;

function TStringHelper.IndexOfAny(const Parts: array of string; Start, Count: SizeInt; out Which: SizeInt): SizeInt;
begin
  for Result := Start to Lesser(Start + Count, Length) - 1 do
    for Which := 0 to High(Parts) do
      if (Parts[Which] <> '') and HasAt(Result, Parts[Which]) then
        Exit;
  Which := -1;
  Result := -1;
end;

function TStringHelper.IndexOfUnQuoted(const Part: string; QuoteStart, QuoteEnd: Char; Start: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := IndexOfAnyUnquoted([Part], QuoteStart, QuoteEnd, Start, Which);
end;

function TStringHelper.IndexOfAnyUnquoted(const Letters: array of Char; QuoteStart, QuoteEnd: Char;
  Start: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := IndexOfAnyUnquoted(AsStrings(Letters), QuoteStart, QuoteEnd, Start, Which);
end;

function TStringHelper.IndexOfAnyUnquoted(const Parts: array of string; QuoteStart, QuoteEnd: Char; Start: SizeInt;
  out Which: SizeInt): SizeInt;
var
  Depth: SizeInt = 0;
begin
  for Result := Start to Length - 1 do
    if (Depth > 0) and (Chars[Result] = QuoteEnd) then
      Dec(Depth)
    else if Chars[Result] = QuoteStart then
      Inc(Depth)
    else if (Depth = 0) and (IndexOfAny(Parts, Result, 1, Which) >= 0) then
      Exit;
  Which := -1;
  Result := -1;
end;

function TStringHelper.LastIndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
begin
  Result := LastIndexOf(Part, Start);
  if Result <= Start - Count then
    Result := -1;
end;

function TStringHelper.LastIndexOfAny(const Letters: array of Char; Start: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := Substring(0, Start + 1).LastIndexOfAny(Letters);
  if Result <= Start - Count then
    Result := -1;
end;

function TStringHelper.Split(const Separators: array of string; Quote: Char): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of string; QuoteStart, QuoteEnd: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, QuoteStart, QuoteEnd, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; QuoteStart, QuoteEnd: Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(AsStrings(Separators), QuoteStart, QuoteEnd, Count, Options);
end;

function TStringHelper.ToCharArray(Start, Count: SizeInt): TCharArray;
begin
  Result := Substring(Start, Count).ToCharArray;
end;

function TStringHelper.TrimStart(const Letters: array of Char): string;
begin
  Result := TrimLeft(Letters);
end;

function TStringHelper.TrimEnd(const Letters: array of Char): string;
begin
  Result := TrimRight(Letters);
end;
