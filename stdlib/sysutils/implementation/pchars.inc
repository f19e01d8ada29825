{ The zero-terminated routines that differ from those of unit Strings. }

function StrPas(P: PChar): string;
begin
  Result := P;
end;

function StrPCopy(Target: PChar; const S: RawByteString): PChar;
begin
  Result := StrPLCopy(Target, S, Length(S));
end;

function StrPLCopy(Target: PChar; const S: RawByteString; Limit: SizeUInt): PChar;
begin
  if Limit > SizeUInt(Length(S)) then
    Limit := Length(S);
  Result := StrMove(Target, PChar(S), Limit);
  Result[Limit] := #0;
end;

function StrAlloc(Size: Cardinal): PChar;
begin
  Result := GetMem(Size + SizeOf(Cardinal)) + SizeOf(Cardinal);
  PCardinal(Result)[-1] := Size;
end;

function StrBufSize(P: PChar): Cardinal;
begin
  Result := 0;
  if P <> nil then
    Result := PCardinal(P)[-1];
end;

procedure StrDispose(P: PChar);
begin
  if P <> nil then
    FreeMem(P - SizeOf(Cardinal));
end;

function AnsiStrComp(A, B: PChar): Integer;
begin
  Result := AnsiCompareStr(A, B);
end;

function AnsiStrIComp(A, B: PChar): Integer;
begin
  Result := AnsiCompareText(A, B);
end;

function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): Integer;
begin
  Result := StrLComp(A, B, Limit);
end;

function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): Integer;
begin
  Result := StrLIComp(A, B, Limit);
end;

function AnsiStrUpper(P: PChar): PChar;
begin
  Result := StrUpper(P);
end;

function AnsiStrLower(P: PChar): PChar;
begin
  Result := StrLower(P);
end;

function AnsiStrPos(P, Part: PChar): PChar;
begin
  Result := StrPos(P, Part);
end;

function AnsiStrScan(P: PChar; C: Char): PChar;
begin
  Result := StrScan(P, C);
end;

function AnsiStrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrRScan(P, C);
end;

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
  Result := UnicodeCompareStr(A, B);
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
