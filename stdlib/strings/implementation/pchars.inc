{ Strings that end in a zero byte. Strings and SysUtils both offer these. }

function StrLen(P: PChar): SizeInt;
begin
  Result := System.StrLen(P);
end;

function StrEnd(P: PChar): PChar;
begin
  Result := P + StrLen(P);
end;

function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
begin
  Move(Source^, Target^, Count);
  Result := Target;
end;

function StrCopy(Target, Source: PChar): PChar;
begin
  Result := StrLCopy(Target, Source, High(SizeInt));
end;

function StrECopy(Target, Source: PChar): PChar;
begin
  Result := StrEnd(StrCopy(Target, Source));
end;

function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
var
  Size: SizeInt;
begin
  Size := 0;
  while (Size < Limit) and (Source <> nil) and (Source[Size] <> #0) do
    Inc(Size);
  Result := StrMove(Target, Source, Size);
  Result[Size] := #0;
end;

function StrCat(Target, Source: PChar): PChar;
begin
  StrCopy(StrEnd(Target), Source);
  Result := Target;
end;

function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Target), Source, Limit - StrLen(Target));
  Result := Target;
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := StrLComp(A, B, High(SizeInt));
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := StrLIComp(A, B, High(SizeInt));
end;

function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Limit - 1 do
    if (A[I] <> B[I]) or (A[I] = #0) then
      Exit(Ord(A[I]) - Ord(B[I]));
end;

function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Limit - 1 do
    if (UpCase(A[I]) <> UpCase(B[I])) or (A[I] = #0) then
      Exit(Ord(UpCase(A[I])) - Ord(UpCase(B[I])));
end;

function StrScan(P: PChar; C: Char): PChar;
begin
  Result := P;
  while (Result <> nil) and (Result^ <> C) do
    if Result^ = #0 then
      Result := nil
    else
      Inc(Result);
end;

function StrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrEnd(P);
  while (Result <> nil) and (Result^ <> C) do
    if Result = P then
      Result := nil
    else
      Dec(Result);
end;

function StrPos(P, Part: PChar): PChar;
begin
  if Part = nil then
    Exit(nil);
  Result := StrScan(P, Part^);
  while (Result <> nil) and (StrLComp(Result, Part, StrLen(Part)) <> 0) do
    Result := StrScan(Result + 1, Part^);
end;

function StrUpper(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrLower(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := System.LowerCase(P[I]);
  Result := P;
end;

function StrNew(P: PChar): PChar;
begin
  if StrLen(P) = 0 then
    Exit(nil);
  Result := StrCopy(StrAlloc(StrLen(P) + 1), P);
end;
