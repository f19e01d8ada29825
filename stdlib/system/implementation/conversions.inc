{ What the compiler calls to turn one kind of string or character into another. }

function CharsUsed(const A: array of Char; StopAtZero: Boolean): SizeInt;
begin
  Result := -1;
  if StopAtZero and (Length(A) > 0) then
    Result := IndexByte(A[0], Length(A), 0);
  if Result < 0 then
    Result := Length(A);
end;

function CharsUsed(const A: array of WideChar; StopAtZero: Boolean): SizeInt;
begin
  Result := -1;
  if StopAtZero and (Length(A) > 0) then
    Result := IndexWord(A[0], Length(A), 0);
  if Result < 0 then
    Result := Length(A);
end;

function Narrowed(P: PWideChar; Count: SizeInt; CodePage: Word): RawByteString;
begin
  Result := '';
  if Count > 0 then
    WideStringManager.Unicode2AnsiMoveProc(P, Result, PxxActualCodePage(CodePage), Count);
end;

procedure MoveAndPad(const Source; Size: SizeInt; var Target; Room: SizeInt);
begin
  Size := Lesser(Size, Room);
  Move(Source, Target, Size);
  FillChar(PByte(@Target)[Size], Room - Size, 0);
end;

function PxxToShort(const X: Char): ShortString;
begin
  Result[0] := #1;
  Result[1] := X;
end;

function PxxToShort(const X: WideChar): ShortString;
begin
  Result := PxxToShort(PxxToAnsi(X, CP_ACP));
end;

function PxxToShort(const X: ShortString): ShortString;
begin
  Result := X;
end;

function PxxToShort(const X: RawByteString): ShortString;
begin
  SetString(Result, PChar(Pointer(X)), Length(X));
end;

function PxxToShort(const X: UnicodeString): ShortString;
begin
  Result := PxxToShort(PxxToAnsi(X, CP_ACP));
end;

function PxxToShort(const X: PChar): ShortString;
begin
  Result := StrPas(X);
end;

function PxxToShort(const X: PWideChar): ShortString;
begin
  Result := PxxToShort(PxxToAnsi(X, CP_ACP));
end;

function PxxToAnsi(const X: Char; CodePage: Word): RawByteString;
begin
  Result := BytesToString(@X, 1, PxxActualCodePage(CodePage));
end;

function PxxToAnsi(const X: WideChar; CodePage: Word): RawByteString;
begin
  Result := Narrowed(@X, 1, CodePage);
end;

function PxxToAnsi(const X: ShortString; CodePage: Word): RawByteString;
begin
  Result := BytesToString(@X[1], Length(X), PxxActualCodePage(CodePage));
end;

function PxxToAnsi(const X: RawByteString; CodePage: Word): RawByteString;
begin
  Result := X;
  if (CodePage <> CP_NONE) and (PxxActualCodePage(StringCodePage(X)) <> PxxActualCodePage(CodePage)) then
    SetCodePage(Result, PxxActualCodePage(CodePage));
end;

function PxxToAnsi(const X: UnicodeString; CodePage: Word): RawByteString;
begin
  Result := Narrowed(Pointer(X), Length(X), CodePage);
end;

function PxxToAnsi(const X: PChar; CodePage: Word): RawByteString;
begin
  Result := BytesToString(X, StrLen(X), PxxActualCodePage(CodePage));
end;

function PxxToAnsi(const X: PWideChar; CodePage: Word): RawByteString;
begin
  Result := Narrowed(X, WideLength(X), CodePage);
end;

function PxxToUnicode(const X: Char): UnicodeString;
begin
  SetString(Result, PChar(@X), 1);
end;

function PxxToUnicode(const X: WideChar): UnicodeString;
begin
  SetString(Result, PWideChar(@X), 1);
end;

function PxxToUnicode(const X: ShortString): UnicodeString;
begin
  SetString(Result, PChar(@X[1]), Length(X));
end;

function PxxToUnicode(const X: RawByteString): UnicodeString;
begin
  Result := '';
  if X <> '' then
    WideStringManager.Ansi2UnicodeMoveProc(Pointer(X), PxxActualCodePage(StringCodePage(X)), Result, Length(X));
end;

function PxxToUnicode(const X: UnicodeString): UnicodeString;
begin
  Result := X;
end;

function PxxToUnicode(const X: PChar): UnicodeString;
begin
  SetString(Result, X, StrLen(X));
end;

function PxxToUnicode(const X: PWideChar): UnicodeString;
begin
  SetString(Result, X, WideLength(X));
end;

function PxxCharsToShort(const A: array of Char; StopAtZero: Boolean): ShortString;
begin
  SetString(Result, PChar(@A[0]), CharsUsed(A, StopAtZero));
end;

function PxxCharsToShort(const A: array of WideChar; StopAtZero: Boolean): ShortString;
begin
  Result := PxxToShort(PxxCharsToAnsi(A, StopAtZero, CP_ACP));
end;

function PxxCharsToAnsi(const A: array of Char; StopAtZero: Boolean; CodePage: Word): RawByteString;
begin
  Result := BytesToString(@A[0], CharsUsed(A, StopAtZero), PxxActualCodePage(CodePage));
end;

function PxxCharsToAnsi(const A: array of WideChar; StopAtZero: Boolean; CodePage: Word): RawByteString;
begin
  Result := Narrowed(@A[0], CharsUsed(A, StopAtZero), CodePage);
end;

function PxxCharsToUnicode(const A: array of Char; StopAtZero: Boolean): UnicodeString;
begin
  SetString(Result, PChar(@A[0]), CharsUsed(A, StopAtZero));
end;

function PxxCharsToUnicode(const A: array of WideChar; StopAtZero: Boolean): UnicodeString;
begin
  SetString(Result, PWideChar(@A[0]), CharsUsed(A, StopAtZero));
end;

procedure PxxToChars(var A: array of Char; const S: RawByteString);
begin
  MoveAndPad(Pointer(S)^, Length(S), A[0], Length(A));
end;

procedure PxxToChars(var A: array of Char; const S: ShortString);
begin
  MoveAndPad(S[1], Length(S), A[0], Length(A));
end;

procedure PxxToChars(var A: array of WideChar; const S: UnicodeString);
begin
  MoveAndPad(Pointer(S)^, Length(S) * SizeOf(WideChar), A[0], Length(A) * SizeOf(WideChar));
end;

function PxxToChar(C: WideChar): Char;
  function Converted: Char;
  var
    Bytes: RawByteString;
  begin
    Bytes := PxxToAnsi(C, CP_ACP);
    if Length(Bytes) <> 1 then
      Exit('?');
    Result := Bytes[1];
  end;

begin
  if Ord(C) >= 128 then
    Exit(Converted);
  Result := Chr(Ord(C));
end;

function PxxToWideChar(C: Char): WideChar;
  function Converted: WideChar;
  begin
    Result := PWideChar(PxxToUnicode(C))^;
  end;

begin
  if Ord(C) >= 128 then
    Exit(Converted);
  Result := WideChar(Ord(C));
end;
