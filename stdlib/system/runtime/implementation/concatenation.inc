{ Joining counted strings, and appending to one in place.

  CodePage is that of the result's type, or WideCodePage. A part with the count of a constant may be a view on the
  stack, so no such part is ever kept. }

{ The code page of the result: a RawByteString keeps that of its parts, if they agree. }
function JoinedCodePage(Parts: PPointer; Count: SizeInt; CodePage: Word): Word; inline;
var
  I: SizeInt;
begin
  Result := CodePage;
  if CodePage = CP_NONE then
    for I := 0 to Count - 1 do
      if Parts[I] <> nil then
        if Result = CP_NONE then
          Result := CodePageFor(HeaderOf(Parts[I])^.CodePage)
        else if not HaveOneEncoding(Result, HeaderOf(Parts[I])^.CodePage) then
          Exit(DefaultSystemCodePage);
  Result := CodePageFor(Result);
end;

{ The sum of the lengths, or -1 if a part is in another code page. }
function TotalLength(Parts: PPointer; Count: SizeInt; CodePage: Word): SizeInt; inline;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Count - 1 do
    if Parts[I] <> nil then
      if HaveOneEncoding(HeaderOf(Parts[I])^.CodePage, CodePage) or (HeaderOf(Parts[I])^.CodePage = CP_NONE) then
        Inc(Result, HeaderOf(Parts[I])^.Len)
      else
        Exit(-1);
end;

procedure CopyParts(Parts: PPointer; Count, Width: SizeInt; Into: PByte); inline;
var
  I, Size: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    Size := LengthOf(Parts[I]) * Width;
    Move(Parts[I]^, Into^, Size);
    Inc(Into, Size);
  end;
end;

function JoinAcrossCodePages(First: Pointer; Parts: PPointer; Count: SizeInt; CodePage: Word): Pointer; noinline;
var
  Wide: UnicodeString;
  Joined: RawByteString;
  I: SizeInt;
begin
  Wide := PxxToUnicode(RawByteString(First));
  for I := 0 to Count - 1 do
    Wide := Wide + PxxToUnicode(RawByteString(Parts[I]));
  Joined := PxxToAnsi(Wide, CodePage);
  Result := Pointer(Joined);
  Pointer(Joined) := nil;
end;

function Join(Parts: PPointer; Count: SizeInt; CodePage: Word): Pointer; public name 'pxx_concat';
var
  Total, First: SizeInt;
begin
  CodePage := JoinedCodePage(Parts, Count, CodePage);
  Total := TotalLength(Parts, Count, CodePage);
  if Total = 0 then
    Exit(nil);
  if Total < 0 then
    Exit(JoinAcrossCodePages(nil, Parts, Count, CodePage));
  { The code page does not tell the width, as a string of bytes may hold UTF-16 too. }
  First := 0;
  while Parts[First] = nil do
    Inc(First);
  Result := NewString(Total, Total, CodePage, HeaderOf(Parts[First])^.ElementSize);
  CopyParts(Parts, Count, HeaderOf(Result)^.ElementSize, Result);
end;

{ S may be among the parts, so its length changes last, and its old memory goes last. }
function AppendParts(S: Pointer; Parts: PPointer; Count: SizeInt; CodePage: Word): Pointer; public name 'pxx_append';
var
  Own: Word;
  Old, Added, Width: SizeInt;
begin
  if S = nil then
    Exit(Join(Parts, Count, CodePage));
  Own := HeaderOf(S)^.CodePage;
  Added := TotalLength(Parts, Count, Own);
  if (Added < 0) or ((CodePage <> CP_NONE) and not HaveOneEncoding(Own, CodePage)) then
    Result := JoinAcrossCodePages(S, Parts, Count, CodePageFor(CodePage))
  else
  begin
    Old := HeaderOf(S)^.Len;
    Width := HeaderOf(S)^.ElementSize;
    if (Added = 0) or FitsInPlace(S, Old + Added, Width) then
    begin
      CopyParts(Parts, Count, Width, PByte(S) + Old * Width);
      if Added > 0 then
        Terminate(S, Old + Added, Width);
      Exit(S);
    end;
    Result := NewString(Old + Added, Old + Added + Old shr 1, CodePageFor(Own), Width);
    Move(S^, Result^, Old * Width);
    CopyParts(Parts, Count, Width, PByte(Result) + Old * Width);
  end;
  ReleasePresentString(S);
end;

function AppendString(S, Part: Pointer; CodePage: Word): Pointer; public name 'pxx_append_string';
var
  Old, Added: SizeInt;
begin
  if (S <> nil) and (Part <> nil) and (CodePage = CP_ACP) and (HeaderOf(S)^.CodePage = DefaultSystemCodePage) and
    HaveOneEncoding(HeaderOf(Part)^.CodePage, HeaderOf(S)^.CodePage) then
  begin
    Old := HeaderOf(S)^.Len;
    Added := HeaderOf(Part)^.Len;
    if FitsInPlace(S, Old + Added, SizeOf(Char)) then
    begin
      Terminate(S, Old + Added, SizeOf(Char));
      Move(Part^, PByte(S)[Old], Added);
      Exit(S);
    end;
  end;
  Result := AppendParts(S, @Part, 1, CodePage);
end;

type
  TShortView = record
    Header: TAnsiRec;
    Characters: array[Byte] of Char;
  end;

{ Yields a counted string in View with the characters of S. }
function ViewShort(out View: TShortView; const S: ShortString): Pointer; public name 'pxx_view_short';
begin
  if Length(S) = 0 then
    Exit(nil);
  View.Header.CodePage := CP_ACP;
  View.Header.ElementSize := SizeOf(Char);
  View.Header.Ref := -1;
  Result := @View.Characters;
  Terminate(Result, Length(S), SizeOf(Char));
  Move(S[1], Result^, Length(S));
end;

function AppendCharSlowly(S: Pointer; C: Char; CodePage: Word): Pointer; noinline;
var
  View: TShortView;
  Alone: string[1];
begin
  Alone[0] := #1;
  Alone[1] := C;
  Result := AppendString(S, ViewShort(View, Alone), CodePage);
end;

{ Only for the default code page. }
function AppendChar(S: PChar; C: Char; CodePage: Word): Pointer; public name 'pxx_append_char';
var
  Old: SizeInt;
begin
  if (S = nil) or (HeaderOf(S)^.CodePage <> DefaultSystemCodePage) or
    not FitsInPlace(S, HeaderOf(S)^.Len + 1, SizeOf(Char)) then
    Exit(AppendCharSlowly(S, C, CodePage));
  Old := HeaderOf(S)^.Len;
  S[Old] := C;
  Terminate(PByte(S), Old + 1, SizeOf(Char));
  Result := S;
end;
