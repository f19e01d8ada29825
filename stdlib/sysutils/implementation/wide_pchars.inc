{ The zero-terminated routines for UTF-16. }

function StrLen(P: PWideChar): SizeInt;
begin
  Result := 0;
  if P <> nil then
    Result := IndexWord(P^, -1, 0);
end;

function StrPas(P: PWideChar): UnicodeString;
begin
  Result := P;
end;

function StrEnd(P: PWideChar): PWideChar;
begin
  Result := P + StrLen(P);
end;

function StrCopy(Target, Source: PWideChar): PWideChar;
begin
  Result := StrLCopy(Target, Source, High(SizeInt));
end;

function StrLCopy(Target, Source: PWideChar; Limit: SizeInt): PWideChar;
var
  Size: SizeInt;
begin
  Size := 0;
  while (Size < Limit) and (Source[Size] <> #0) do
    Inc(Size);
  Move(Source^, Target^, Size * SizeOf(WideChar));
  Target[Size] := #0;
  Result := Target;
end;

function StrPCopy(Target: PWideChar; const S: UnicodeString): PWideChar;
begin
  Result := StrCopy(Target, PWideChar(S));
end;

function StrPLCopy(Target: PWideChar; const S: UnicodeString; Limit: SizeUInt): PWideChar;
begin
  Result := StrLCopy(Target, PWideChar(S), Limit);
end;

function StrComp(A, B: PWideChar): SizeInt;
begin
  Result := StrLComp(A, B, High(SizeInt));
end;

function StrScan(P: PWideChar; C: WideChar): PWideChar;
var
  Index: SizeInt;
begin
  Index := IndexWord(P^, StrLen(P) + 1, Ord(C));
  if Index < 0 then
    Exit(nil);
  Result := P + Index;
end;

function CompareWide(A, B: PWideChar; Limit: SizeInt; IgnoreCase: Boolean): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Limit - 1 do
  begin
    if IgnoreCase then
      Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]))
    else
      Result := Ord(A[I]) - Ord(B[I]);
    if (Result <> 0) or (A[I] = #0) then
      Exit;
  end;
end;

function StrLComp(A, B: PWideChar; Limit: SizeInt): SizeInt;
begin
  Result := CompareWide(A, B, Limit, False);
end;

function StrIComp(A, B: PWideChar): SizeInt;
begin
  Result := CompareWide(A, B, High(SizeInt), True);
end;

function StrLIComp(A, B: PWideChar; Limit: SizeInt): SizeInt;
begin
  Result := CompareWide(A, B, Limit, True);
end;

function StrECopy(Target, Source: PWideChar): PWideChar;
begin
  Result := StrEnd(StrCopy(Target, Source));
end;

function StrMove(Target, Source: PWideChar; Count: SizeInt): PWideChar;
begin
  Move(Source^, Target^, Count * SizeOf(WideChar));
  Result := Target;
end;

function StrCat(Target, Source: PWideChar): PWideChar;
begin
  Result := StrLCat(Target, Source, High(SizeInt));
end;

function StrLCat(Target, Source: PWideChar; Limit: SizeInt): PWideChar;
begin
  StrLCopy(StrEnd(Target), Source, Limit - StrLen(Target));
  Result := Target;
end;

function StrRScan(P: PWideChar; C: WideChar): PWideChar;
begin
  Result := StrEnd(P);
  while Result^ <> C do
    if Result = P then
      Exit(nil)
    else
      Dec(Result);
end;

function StrPos(P, Part: PWideChar): PWideChar;
begin
  Result := P + Pos(UnicodeString(Part), UnicodeString(P)) - 1;
  if Result < P then
    Result := nil;
end;

function WideStrAlloc(Size: Cardinal): PWideChar;
begin
  Result := PWideChar(StrAlloc(Size * SizeOf(WideChar)));
end;

function StrBufSize(P: PWideChar): Cardinal;
begin
  Result := StrBufSize(PChar(P)) div SizeOf(WideChar);
end;

function StrNew(P: PWideChar): PWideChar;
begin
  Result := nil;
  if StrLen(P) > 0 then
    Result := StrCopy(WideStrAlloc(StrLen(P) + 1), P);
end;

procedure StrDispose(P: PWideChar);
begin
  StrDispose(PChar(P));
end;
