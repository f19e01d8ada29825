{ What Write, WriteLn and WriteStr become. }

procedure PutBytes(var T: TextRec; P: PChar; Size: SizeInt);
var
  Step: SizeInt;
begin
  repeat
    Step := Lesser(Size, T.BufSize - T.BufPos);
    Move(P^, PChar(T.BufPtr)[T.BufPos], Step);
    Inc(T.BufPos, Step);
    Inc(P, Step);
    Dec(Size, Step);
    if Size = 0 then
      Exit;
    TTextFunc(T.InOutFunc)(T);
  until InOutRes <> 0;
end;

procedure PutField(var F: Text; P: PChar; Size, Width: SizeInt);
const
  Blanks: array[0..7] of Char = '        ';
begin
  if not InMode(TextRec(F), fmOutput) then
    Exit;
  while Width > Size do
  begin
    PutBytes(TextRec(F), @Blanks[0], Lesser(Width - Size, Length(Blanks)));
    Dec(Width, Length(Blanks));
  end;
  PutBytes(TextRec(F), P, Size);
end;

{ The string behind WriteStr or ReadStr. }
function StringOf(var T: TextRec): PRawByteString; inline;
begin
  Result := PPointer(@T.UserData)^;
end;

procedure DrainToString(var T: TextRec);
var
  Size: SizeInt;
begin
  Size := Length(StringOf(T)^);
  PxxSetLength(StringOf(T)^, Size + T.BufPos, CP_ACP);
  Move(T.BufPtr^, PChar(StringOf(T)^)[Size], T.BufPos);
  T.BufPos := 0;
end;

procedure PxxWrite(var F: Text; const V: ShortString; Width: SizeInt);
begin
  PutField(F, @V[1], Length(V), Width);
end;

procedure PxxWrite(var F: Text; const V: RawByteString; Width: SizeInt);
  procedure WriteConverted;
  var
    Converted: RawByteString;
  begin
    Converted := PxxToAnsi(V, TextRec(F).CodePage);
    PutField(F, Pointer(Converted), Length(Converted), Width);
  end;

begin
  if PxxActualCodePage(StringCodePage(V)) = GetTextCodePage(F) then
    PutField(F, Pointer(V), Length(V), Width)
  else
    WriteConverted;
end;

procedure PxxWrite(var F: Text; const V: UnicodeString; Width: SizeInt);
begin
  PutField(F, nil, 0, Width - Length(V));
  PxxWrite(F, PxxToAnsi(V, TextRec(F).CodePage), 0);
end;

procedure PxxWrite(var F: Text; V: Char; Width: SizeInt);
begin
  PutField(F, @V, 1, Width);
end;

procedure PxxWrite(var F: Text; V: WideChar; Width: SizeInt);
begin
  PxxWrite(F, PxxToUnicode(V), Width);
end;

procedure PxxWrite(var F: Text; V: PChar; Width: SizeInt);
begin
  PutField(F, V, StrLen(V), Width);
end;

procedure PxxWrite(var F: Text; V: PWideChar; Width: SizeInt);
begin
  PxxWrite(F, PxxToUnicode(V), Width);
end;

procedure PxxWrite(var F: Text; V: Int64; Width: SizeInt);
begin
  PxxWrite(F, PxxStr(V, 0), Width);
end;

procedure PxxWrite(var F: Text; V: QWord; Width: SizeInt);
begin
  PxxWrite(F, PxxStr(V, 0), Width);
end;

procedure PxxWrite(var F: Text; V: Boolean; Width: SizeInt);
begin
  PxxWrite(F, PxxStr(V, 0), Width);
end;

procedure PxxWrite(var F: Text; V: Single; Width, Decimals: SizeInt);
begin
  PxxWrite(F, PxxStr(V, Width, Decimals), Width);
end;

procedure PxxWrite(var F: Text; V: Double; Width, Decimals: SizeInt);
begin
  PxxWrite(F, PxxStr(V, Width, Decimals), Width);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

procedure PxxWrite(var F: Text; V: Extended; Width, Decimals: SizeInt);
begin
  PxxWrite(F, PxxStr(V, Width, Decimals), Width);
end;

{$endif}

procedure PxxWrite(var F: Text; V: Currency; Width, Decimals: SizeInt);
begin
  PxxWrite(F, PxxStr(V, Width, Decimals), Width);
end;

procedure PxxWrite(var F: Text; V: Comp; Width, Decimals: SizeInt);
begin
  PxxWrite(F, PxxStr(V, Width, Decimals), Width);
end;

procedure PxxWriteChars(var F: Text; const A: array of Char; StopAtZero: Boolean; Width: SizeInt);
begin
  PutField(F, @A[0], CharsUsed(A, StopAtZero), Width);
end;

procedure PxxWriteEnum(var F: Text; V: LongInt; Names: PChar; Width: SizeInt);
var
  Name: ShortString;
begin
  if not Require(FindEnumName(V, Names, Name), IoBadEnum) then
    Exit;
  PxxWrite(F, Name, 0);
  PutField(F, nil, 0, Width - Length(Name));
end;

procedure PxxWriteEnd(var F: Text);
begin
  if (TextRec(F).FlushFunc <> nil) and (InOutRes = 0) then
    TTextFunc(TextRec(F).FlushFunc)(TextRec(F));
end;

procedure PxxWriteLn(var F: Text);
begin
  PutField(F, @TextRec(F).LineEnd[1], Length(TextRec(F).LineEnd), 0);
  PxxWriteEnd(F);
end;

procedure PxxOpenStringWriter(out F: Text; var Buffer: RawByteString);
begin
  Buffer := '';
  PrepareText(TextRec(F), fmOutput);
  PPointer(@TextRec(F).UserData)^ := @Buffer;
  TextRec(F).InOutFunc := @DrainToString;
  TextRec(F).FlushFunc := @DrainToString;
end;
