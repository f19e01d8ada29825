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

{ As in Free Pascal, the limit counts zero bytes like any other. }
function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): Integer;
var
  I: SizeUInt = 0;
begin
  Result := 0;
  while (I < Limit) and (Result = 0) do
  begin
    Result := Ord(A[I]) - Ord(B[I]);
    Inc(I);
  end;
end;

function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): Integer;
var
  I: SizeUInt = 0;
begin
  Result := 0;
  while (I < Limit) and (Result = 0) do
  begin
    Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]));
    Inc(I);
  end;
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

function StrCharLength(P: PChar): SizeInt;
begin
  Result := 1;
end;

function StrNextChar(P: PChar): PChar;
begin
  Result := P + 1;
end;

function StrByteType(P: PChar; Index: SizeInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function AnsiStrLastChar(P: PChar): PChar;
begin
  Result := StrEnd(P) - 1;
end;
