{ Short strings, characters and PChar. }

{ Cuts Count items from Index (counted from 1) down to those of a string of Size items. }
procedure ClampCopy(Size: SizeInt; var Index, Count: SizeInt); inline;
begin
  if Index < 1 then
    Index := 1;
  if Count > Size - Index + 1 then
    Count := Size - Index + 1;
  if Count < 0 then
    Count := 0;
end;

{ Unlike Copy, Delete ignores a range that starts before the string. }
function ClampDelete(Size, Index: SizeInt; var Count: SizeInt): Boolean;
begin
  Result := (Index >= 1) and (Index <= Size) and (Count > 0);
  if Result and (Count > Size - Index + 1) then
    Count := Size - Index + 1;
end;

{ How many items stay ahead of an insertion at Index. }
function ItemsBefore(Size, Index: SizeInt): SizeInt;
begin
  if Index < 1 then
    Result := 0
  else if Index > Size then
    Result := Size
  else
    Result := Index - 1;
end;

function Lesser(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function FindChars(Needle: PChar; NeedleSize: SizeInt; Hay: PChar; HaySize, Offset: SizeInt): SizeInt;
var
  Skipped, Last: SizeInt;
begin
  Last := HaySize - NeedleSize + 1;
  if (NeedleSize > 0) and (Offset >= 1) then
    while Offset <= Last do
    begin
      Skipped := IndexByte(Hay[Offset - 1], Last - Offset + 1, Ord(Needle^));
      if Skipped < 0 then
        Break;
      Inc(Offset, Skipped);
      if CompareByte(Hay[Offset], Needle[1], NeedleSize - 1) = 0 then
        Exit(Offset);
      Inc(Offset);
    end;
  Result := 0;
end;

function StrLen(P: PChar): SizeInt;
begin
  if P = nil then
    Exit(0);
  Result := IndexByte(P^, -1, 0);
end;

function StrPas(P: PChar): ShortString;
begin
  SetString(Result, P, StrLen(P));
end;

procedure SetString(out S: OpenString; Buffer: PChar; Count: SizeInt);
begin
  Count := Lesser(Count, High(S));
  if Count < 0 then
    Count := 0;
  if Buffer <> nil then
    Move(Buffer^, S[1], Count);
  S[0] := Chr(Count);
end;

function PxxCopy(const S: ShortString; Index, Count: SizeInt): ShortString;
begin
  ClampCopy(Length(S), Index, Count);
  SetString(Result, PChar(@S) + Index, Count);
end;

procedure PxxDelete(var S: OpenString; Index, Count: SizeInt);
begin
  if not ClampDelete(Length(S), Index, Count) then
    Exit;
  Move(S[Index + Count], S[Index], Length(S) - Index - Count + 1);
  S[0] := Chr(Length(S) - Count);
end;

procedure PxxInsert(const Source: ShortString; var S: OpenString; Index: SizeInt);
var
  Before: SizeInt;
  Joined: ShortString;
begin
  Before := ItemsBefore(Length(S), Index);
  Joined := PxxCopy(S, 1, Before) + Source + PxxCopy(S, Before + 1, 255);
  SetString(S, @Joined[1], Length(Joined));
end;

function Pos(const Part, S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(@Part[1], Length(Part), @S[1], Length(S), Offset);
end;

function Pos(C: Char; const S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(@C, 1, @S[1], Length(S), Offset);
end;

function Pos(const Part: ShortString; C: Char; Offset: SizeInt): SizeInt;
begin
  Result := FindChars(@Part[1], Length(Part), @C, 1, Offset);
end;

function Pos(Part, C: Char; Offset: SizeInt): SizeInt;
begin
  Result := Ord((Part = C) and (Offset = 1));
end;

function UpCase(C: Char): Char;
begin
  Result := C;
  if C in ['a'..'z'] then
    Dec(Result, 32);
end;

function LowerCase(C: Char): Char;
begin
  Result := C;
  if C in ['A'..'Z'] then
    Inc(Result, 32);
end;

function UpCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := UpCase(Result[I]);
end;

function LowerCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := LowerCase(Result[I]);
end;

function Space(Count: Byte): ShortString;
begin
  Result[0] := Chr(Count);
  FillChar(Result[1], Count, ' ');
end;
