{ Searching and editing UTF-16 strings. }

function WideLength(P: PWideChar): SizeInt;
begin
  if P = nil then
    Exit(0);
  Result := IndexWord(P^, -1, 0);
end;

procedure SetString(out S: UnicodeString; Buffer: PWideChar; Count: SizeInt);
begin
  SetLength(S, Count);
  if Buffer <> nil then
    Move(Buffer^, Pointer(S)^, Count * SizeOf(WideChar));
end;

procedure SetString(out S: UnicodeString; Buffer: PChar; Count: SizeInt);
begin
  if (Buffer <> nil) and (Count > 0) then
    WideStringManager.Ansi2UnicodeMoveProc(Buffer, DefaultSystemCodePage, S, Count)
  else
    SetLength(S, Count);
end;

function PxxCopy(const S: UnicodeString; Index, Count: SizeInt): UnicodeString;
begin
  ClampCopy(Length(S), Index, Count);
  Result := UnicodeCharLenToString(PWideChar(Pointer(S)) + Index - 1, Count);
end;

procedure PxxDelete(var S: UnicodeString; Index, Count: SizeInt);
begin
  if not ClampDelete(Length(S), Index, Count) then
    Exit;
  UniqueString(S);
  Move(PWideChar(S)[Index + Count - 1], PWideChar(S)[Index - 1], (Length(S) - Index - Count + 1) * SizeOf(WideChar));
  SetLength(S, Length(S) - Count);
end;

procedure PxxInsert(const Source: UnicodeString; var S: UnicodeString; Index: SizeInt);
var
  Before: SizeInt;
begin
  Before := ItemsBefore(Length(S), Index);
  S := PxxCopy(S, 1, Before) + Source + PxxCopy(S, Before + 1, Length(S));
end;

function Pos(const Part, S: UnicodeString; Offset: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  if (Part <> '') and (Offset >= 1) then
    for I := Offset to Length(S) - Length(Part) + 1 do
      if (S[I] = Part[1]) and (CompareWord(PWideChar(S)[I - 1], Pointer(Part)^, Length(Part)) = 0) then
        Exit(I);
  Result := 0;
end;

function Pos(C: WideChar; const S: UnicodeString; Offset: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  if Offset >= 1 then
    for I := Offset to Length(S) do
      if S[I] = C then
        Exit(I);
  Result := 0;
end;

function Pos(C: Char; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(PxxToWideChar(C), S, Offset);
end;

function Pos(C: WideChar; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(C, PxxToUnicode(S), Offset);
end;

function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(PxxToUnicode(Part), S, Offset);
end;

function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(PxxToUnicode(Part), S, Offset);
end;

function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, PxxToUnicode(S), Offset);
end;

function UpCase(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  if Assigned(WideStringManager.UpperUnicodeStringProc) then
    Exit(WideStringManager.UpperUnicodeStringProc(S));
  Result := S;
  for I := 1 to Length(Result) do
    if (Result[I] >= 'a') and (Result[I] <= 'z') then
      Result[I] := WideChar(Ord(Result[I]) - 32);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  if Assigned(WideStringManager.LowerUnicodeStringProc) then
    Exit(WideStringManager.LowerUnicodeStringProc(S));
  Result := S;
  for I := 1 to Length(Result) do
    if (Result[I] >= 'A') and (Result[I] <= 'Z') then
      Result[I] := WideChar(Ord(Result[I]) + 32);
end;

function UpCase(C: WideChar): WideChar;
begin
  Result := UpCase(PxxToUnicode(C))[1];
end;

function LowerCase(C: WideChar): WideChar;
begin
  Result := LowerCase(PxxToUnicode(C))[1];
end;

function UnicodeCharLenToString(P: PUnicodeChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, P, Count);
end;

function UnicodeCharToString(P: PUnicodeChar): UnicodeString;
begin
  Result := PxxToUnicode(P);
end;

function WideCharLenToString(P: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, P, Count);
end;

function WideCharToString(P: PWideChar): UnicodeString;
begin
  Result := PxxToUnicode(P);
end;

procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Target: UnicodeString);
begin
  SetString(Target, P, Count);
end;

procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Target: AnsiString);
begin
  SetString(Target, P, Count);
end;

procedure WideCharToStrVar(P: PWideChar; out Target: UnicodeString);
begin
  SetString(Target, P, WideLength(P));
end;

procedure WideCharToStrVar(P: PWideChar; out Target: AnsiString);
begin
  SetString(Target, P, WideLength(P));
end;

function StringToWideChar(const S: RawByteString; Target: PWideChar; TargetSize: SizeInt): PWideChar;
var
  Wide: UnicodeString;
begin
  Wide := PxxCopy(PxxToUnicode(S), 1, TargetSize - 1);
  if TargetSize > 0 then
    Move(PWideChar(Wide)^, Target^, (Length(Wide) + 1) * SizeOf(WideChar));
  Result := Target;
end;

function StringToUnicodeChar(const S: RawByteString; Target: PUnicodeChar; TargetSize: SizeInt): PUnicodeChar;
begin
  Result := StringToWideChar(S, Target, TargetSize);
end;
