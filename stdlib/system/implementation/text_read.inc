{ What Read, ReadLn and ReadStr become. A line ends at LF, CR or CR LF. }

const
  EndOfFileChar = #26;

function Refill(var T: TextRec): Boolean;
begin
  TTextFunc(T.InOutFunc)(T);
  Result := T.BufPos < T.BufEnd;
end;

function HasChar(var T: TextRec): Boolean; inline;
begin
  Result := (T.BufPos < T.BufEnd) or Refill(T);
end;

function NextChar(const T: TextRec): Char; inline;
begin
  Result := PChar(T.BufPtr)[T.BufPos];
end;

function AtFileEnd(var T: TextRec): Boolean;
begin
  Result := not HasChar(T) or (CtrlZMarksEOF and (NextChar(T) = EndOfFileChar));
end;

function AtLineEnd(var T: TextRec): Boolean;
begin
  Result := AtFileEnd(T) or (NextChar(T) in [#10, #13]);
end;

{ Takes up to Limit characters of the line, as far as they are in the buffer. Returns 0 at the line's end. }
function TakeRun(var T: TextRec; Limit: SizeInt; out Run: PChar): SizeInt;
begin
  Result := 0;
  if (Limit <= 0) or not InMode(T, fmInput) or AtLineEnd(T) then
    Exit;
  Run := PChar(T.BufPtr) + T.BufPos;
  Limit := Lesser(Limit, T.BufEnd - T.BufPos);
  repeat
    Inc(Result);
  until (Result = Limit) or (Run[Result] in [#10, #13, EndOfFileChar]);
  Inc(T.BufPos, Result);
end;

function TakeLine(var T: TextRec; Target: PChar; Room: SizeInt): SizeInt;
var
  Run: PChar;
  Size: SizeInt;
begin
  Result := 0;
  repeat
    Size := TakeRun(T, Room - Result, Run);
    Move(Run^, Target[Result], Size);
    Inc(Result, Size);
  until Size = 0;
end;

{ The next run of characters above the blank. False where there is none. }
function TakeWord(var T: TextRec; out Token: ShortString): Boolean;
var
  Size: SizeInt;
begin
  if not InMode(T, fmInput) then
    Exit(False);
  while not AtFileEnd(T) and (NextChar(T) <= ' ') do
    Inc(T.BufPos);
  Size := 0;
  while (Size < 255) and HasChar(T) and (NextChar(T) > ' ') do
  begin
    Inc(Size);
    Token[Size] := NextChar(T);
    Inc(T.BufPos);
  end;
  Token[0] := Chr(Size);
  Result := Size > 0;
end;

procedure FillFromString(var T: TextRec);
begin
  T.BufPos := 0;
  T.BufEnd := Lesser(T.BufSize, Length(StringOf(T)^) - T._Private);
  Move(PChar(StringOf(T)^)[T._Private], T.BufPtr^, T.BufEnd);
  Inc(T._Private, T.BufEnd);
end;

function Eof(var F: Text): Boolean;
begin
  Result := not InMode(TextRec(F), fmInput) or AtFileEnd(TextRec(F));
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln(var F: Text): Boolean;
begin
  Result := not InMode(TextRec(F), fmInput) or AtLineEnd(TextRec(F));
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof(var F: Text): Boolean;
var
  T: TextRec absolute F;
  Restore: Boolean;
  Position: Int64;
begin
  if not InMode(T, fmInput) then
    Exit(True);
  Restore := (T.InOutFunc = CodePointer(@FillFromHandle)) and not OsIsDevice(T.Handle);
  Position := 0;
  if Restore then
    Position := OsSeek(T.Handle, 0, soCurrent) - (T.BufEnd - T.BufPos);
  while not AtFileEnd(T) and (NextChar(T) in [' ', #9, #10, #13]) do
    Inc(T.BufPos);
  Result := AtFileEnd(T);
  if Restore and not Result then
  begin
    OsSeek(T.Handle, Position, soStart);
    T.BufPos := 0;
    T.BufEnd := 0;
  end;
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln(var F: Text): Boolean;
begin
  while not Eoln(F) and (NextChar(TextRec(F)) in [' ', #9]) do
    Inc(TextRec(F).BufPos);
  Result := Eoln(F);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;

function PxxReadSigned(var F: Text): Int64;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not TakeWord(TextRec(F), Token) then
    Exit(0);
  Result := PxxValSigned(Token, SizeOf(Int64), Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadUnsigned(var F: Text): QWord;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not TakeWord(TextRec(F), Token) then
    Exit(0);
  Result := PxxValUnsigned(Token, SizeOf(QWord), Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadReal(var F: Text; Precision: SizeInt): Extended;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not TakeWord(TextRec(F), Token) then
    Exit(0);
  Result := PxxValReal(Token, Precision, Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadCurrency(var F: Text): Currency;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not TakeWord(TextRec(F), Token) then
    Exit(0);
  Result := PxxValCurrency(Token, Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadEnum(var F: Text; Names: PChar): LongInt;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not TakeWord(TextRec(F), Token) then
    Exit(0);
  Result := PxxValEnum(Token, Names, Code);
  Require(Code = 0, IoBadNumber);
end;

function PxxReadChar(var F: Text): Char;
begin
  if not InMode(TextRec(F), fmInput) then
    Exit(#0);
  if not HasChar(TextRec(F)) then
    Exit(EndOfFileChar);
  Result := NextChar(TextRec(F));
  Inc(TextRec(F).BufPos);
end;

function PxxReadWideChar(var F: Text): WideChar;
var
  Bytes: RawByteString;
  I: SizeInt;
begin
  Bytes := PxxToAnsi(PxxReadChar(F), TextRec(F).CodePage);
  if GetTextCodePage(F) = CP_UTF8 then
    for I := 2 to Utf8SequenceSize(Bytes[1]) do
      PxxInsert(PxxToAnsi(PxxReadChar(F), CP_UTF8), Bytes, I);
  Result := PWideChar(PxxToUnicode(Bytes))^;
end;

procedure PxxRead(var F: Text; var S: OpenString);
begin
  S[0] := Chr(TakeLine(TextRec(F), @S[1], High(S)));
end;

procedure PxxRead(var F: Text; var S: RawByteString; CodePage: Word);
var
  Run: PChar;
  Size: SizeInt;
begin
  S := '';
  repeat
    Size := TakeRun(TextRec(F), High(SizeInt), Run);
    if Size = 0 then
      Break;
    PxxSetLength(S, Length(S) + Size, GetTextCodePage(F));
    Move(Run^, PChar(S)[Length(S) - Size], Size);
  until False;
  if CodePage <> CP_NONE then
    SetCodePage(S, PxxActualCodePage(CodePage));
end;

procedure PxxRead(var F: Text; var S: UnicodeString);
var
  Bytes: RawByteString;
begin
  PxxRead(F, Bytes, CP_NONE);
  S := PxxToUnicode(Bytes);
end;

procedure PxxReadChars(var F: Text; var A: array of Char; ZeroBased: Boolean);
var
  Size: SizeInt;
begin
  Size := TakeLine(TextRec(F), @A[0], Length(A));
  if ZeroBased and (Size < Length(A)) then
    A[Size] := #0
  else
    FillChar(PChar(@A[0])[Size], Length(A) - Size, ' ');
end;

procedure PxxReadPChar(var F: Text; P: PChar);
begin
  P[TakeLine(TextRec(F), P, High(SizeInt))] := #0;
end;

procedure PxxReadEnd(var F: Text);
begin
  PxxWriteEnd(F);
end;

procedure PxxReadLn(var F: Text);
var
  T: TextRec absolute F;
  Run: PChar;
begin
  if not InMode(T, fmInput) then
    Exit;
  repeat
  until TakeRun(T, High(SizeInt), Run) = 0;
  if (T.BufPos < T.BufEnd) and not AtFileEnd(T) then
  begin
    Inc(T.BufPos);
    if (PChar(T.BufPtr)[T.BufPos - 1] = #13) and HasChar(T) and (NextChar(T) = #10) then
      Inc(T.BufPos);
  end;
  PxxReadEnd(F);
end;

procedure PxxOpenStringReader(out F: Text; var Buffer: RawByteString);
begin
  PrepareText(TextRec(F), fmInput);
  PPointer(@TextRec(F).UserData)^ := @Buffer;
  TextRec(F).InOutFunc := @FillFromString;
end;

function PxxBufferVariable(var F: Text): PChar;
var
  T: TextRec absolute F;
begin
  Result := @T._Private;
  if T.Mode <> fmInput then
    Exit;
  Result^ := ' ';
  if not AtLineEnd(T) then
    Result^ := NextChar(T);
end;
