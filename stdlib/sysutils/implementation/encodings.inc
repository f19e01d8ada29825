{ TEncoding: UTF-16 text to bytes and back. }

class function TEncoding.Standard(Which: TStandard): TEncoding;
const
  CodePages: array[TStandard] of TSystemCodePage = (CP_ACP, CP_ASCII, CP_UTF16, CP_UTF16BE, CP_UTF8, CP_UTF7);
begin
  if FStandards[Which] = nil then
  begin
    Result := GetEncoding(CodePages[Which]);
    if InterlockedCompareExchange(Pointer(FStandards[Which]), Pointer(Result), nil) <> nil then
      Result.Free;
  end;
  Result := FStandards[Which];
end;

class function TEncoding.GetANSI: TEncoding;
begin
  Result := Standard(seAnsi);
end;

class function TEncoding.GetASCII: TEncoding;
begin
  Result := Standard(seAscii);
end;

class function TEncoding.GetUnicode: TEncoding;
begin
  Result := Standard(seUnicode);
end;

class function TEncoding.GetBigEndianUnicode: TEncoding;
begin
  Result := Standard(seBigEndianUnicode);
end;

class function TEncoding.GetUTF8: TEncoding;
begin
  Result := Standard(seUTF8);
end;

class procedure TEncoding.CheckRange(Index, Count, Size: Integer);
begin
  if (Index < 0) or (Index > Size) then
    raise EEncodingError.CreateFmt(SCharacterIndexOutOfBounds, [Index]);
  if (Count < 0) or (Count > Size - Index) then
    raise EEncodingError.CreateFmt(SInvalidCount, [Count]);
end;

function TEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(FCodePage));
end;

class procedure TEncoding.FreeEncodings;
var
  Which: TStandard;
begin
  for Which in TStandard do
    FreeAndNil(FStandards[Which]);
end;

class function TEncoding.IsStandardEncoding(Encoding: TEncoding): Boolean;
var
  Known: TEncoding;
begin
  Result := False;
  for Known in FStandards do
    Result := Result or ((Known = Encoding) and (Known <> nil));
end;

class function TEncoding.GetEncoding(Page: Integer): TEncoding;
begin
  case Page of
    CP_UTF7: Result := TUTF7Encoding.Create;
    CP_UTF8: Result := TUTF8Encoding.Create;
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
  else
    Result := TMBCSEncoding.Create(Page);
  end;
end;

class function TEncoding.GetEncoding(const Name: UnicodeString): TEncoding;
begin
  if CodePageNameToCodePage(string(Name)) = CP_NONE then
    raise EEncodingError.CreateFmt('"%s" is not a valid code page name', [Name]);
  Result := GetEncoding(CodePageNameToCodePage(string(Name)));
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding; Fallback: TEncoding): Integer;
var
  Which: TStandard;
  Mark: TBytes;
begin
  if Encoding <> nil then
  begin
    Mark := Encoding.GetPreamble;
    Exit(Length(Mark) * Ord((Length(Buffer) >= Length(Mark)) and CompareMem(Pointer(Buffer), Pointer(Mark),
      Length(Mark))));
  end;
  for Which := seUnicode to seUTF8 do
  begin
    Encoding := Standard(Which);
    Result := GetBufferEncoding(Buffer, Encoding);
    if Result > 0 then
      Exit;
  end;
  Encoding := Fallback;
  if Encoding = nil then
    Encoding := GetANSI;
end;

class function TEncoding.Convert(Source, Target: TEncoding; const Bytes: TBytes): TBytes;
begin
  Result := Target.GetBytes(Source.GetString(Bytes));
end;

function TEncoding.Clone: TEncoding;
begin
  Result := GetEncoding(FCodePage);
end;

function TEncoding.GetPreamble: TBytes;
begin
  Result := BytesOf(Encode(#$FEFF));
end;

function TEncoding.GetByteCount(const S: UnicodeString): Integer;
begin
  Result := Length(Encode(S));
end;

function TEncoding.GetCharCount(const Bytes: TBytes): Integer;
begin
  Result := Length(GetString(Bytes));
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  Result := BytesOf(Encode(S));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray): TBytes;
begin
  Result := GetBytes(UnicodeCharLenToString(Pointer(Chars), Length(Chars)));
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  Result := GetString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetString(const Bytes: TBytes; Index, Count: Integer): UnicodeString;
var
  Raw: RawByteString;
begin
  CheckRange(Index, Count, Length(Bytes));
  SetString(Raw, PChar(Bytes) + Index, Count);
  Result := Decode(Raw);
end;

function TEncoding.GetChars(const Bytes: TBytes): TUnicodeCharArray;
var
  S: UnicodeString;
begin
  S := GetString(Bytes);
  Result := nil;
  SetLength(Result, Length(S));
  Move(Pointer(S)^, Pointer(Result)^, ByteLength(S));
end;

function TEncoding.GetAnsiBytes(const S: string): TBytes;
begin
  if KeepsAnsiBytes then
    Exit(BytesOf(S));
  Result := GetBytes(UnicodeString(S));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): string;
begin
  Result := GetAnsiString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; Index, Count: Integer): string;
begin
  CheckRange(Index, Count, Length(Bytes));
  if KeepsAnsiBytes then
    SetString(Result, PChar(Bytes) + Index, Count)
  else
    Result := string(GetString(Bytes, Index, Count));
end;

function TEncoding.KeepsAnsiBytes: Boolean;
begin
  Result := (FCodePage <> CP_UTF16) and (FCodePage <> CP_UTF16BE) and (FCodePage <> CP_UTF7) and
    ((FCodePage = CP_ACP) or (FCodePage = DefaultSystemCodePage) or (DefaultSystemCodePage = CP_ACP));
end;

function TMBCSEncoding.Encode(const S: UnicodeString): RawByteString;
begin
  Result := '';
  WideStringManager.Unicode2AnsiMoveProc(PUnicodeChar(S), Result, FCodePage, Length(S));
end;

function TMBCSEncoding.Decode(const Bytes: RawByteString): UnicodeString;
begin
  Result := '';
  WideStringManager.Ansi2UnicodeMoveProc(PChar(Bytes), FCodePage, Result, Length(Bytes));
end;

constructor TMBCSEncoding.Create(Page: Integer);
begin
  FCodePage := Page;
  if Page = CP_ACP then
    FCodePage := DefaultSystemCodePage;
  FIsSingleByte := FCodePage <> CP_UTF8;
end;

function TMBCSEncoding.GetPreamble: TBytes;
begin
  Result := nil;
end;

function TUTF8Encoding.Encode(const S: UnicodeString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function TUTF8Encoding.Decode(const Bytes: RawByteString): UnicodeString;
begin
  Result := UTF8Decode(Bytes);
end;

constructor TUTF8Encoding.Create;
begin
  FCodePage := CP_UTF8;
end;

procedure TUnicodeEncoding.PutInOrder(Units: PWord; Count: SizeInt);
var
  I: SizeInt;
begin
  if FCodePage = CP_UTF16BE then
    for I := 0 to Count - 1 do
      Units[I] := SwapEndian(Units[I]);
end;

function TUnicodeEncoding.Encode(const S: UnicodeString): RawByteString;
begin
  SetString(Result, PChar(Pointer(S)), ByteLength(S));
  PutInOrder(Pointer(Result), Length(S));
end;

function TUnicodeEncoding.Decode(const Bytes: RawByteString): UnicodeString;
begin
  SetString(Result, PUnicodeChar(Pointer(Bytes)), Length(Bytes) div 2);
  PutInOrder(Pointer(Result), Length(Result));
end;

constructor TUnicodeEncoding.Create;
begin
  FCodePage := CP_UTF16;
end;

constructor TBigEndianUnicodeEncoding.Create;
begin
  FCodePage := CP_UTF16BE;
end;

function BytesOf(const S: RawByteString): TBytes;
begin
  Result := nil;
  SetLength(Result, Length(S));
  Move(Pointer(S)^, Pointer(Result)^, Length(S));
end;

function BytesOf(const S: UnicodeString): TBytes;
begin
  Result := TEncoding.Default.GetBytes(S);
end;

function StringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Default.GetString(Bytes);
end;

function WideBytesOf(const S: UnicodeString): TBytes;
begin
  Result := TEncoding.Unicode.GetBytes(S);
end;

function WideStringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Unicode.GetString(Bytes);
end;

function CodePageToCodePageName(Page: TSystemCodePage): AnsiString;
begin
  case Page of
    CP_UTF7: Result := 'utf-7';
    CP_UTF8: Result := 'utf-8';
    CP_UTF16: Result := 'utf-16';
    CP_UTF16BE: Result := 'unicodefffe';
    CP_ASCII: Result := 'us-ascii';
    932: Result := 'shift_jis';
    936: Result := 'gb2312';
    949: Result := 'ks_c_5601-1987';
    950: Result := 'big5';
    10000: Result := 'macintosh';
    12000: Result := 'utf-32';
    12001: Result := 'utf-32BE';
    20866: Result := 'koi8-r';
    20932: Result := 'EUC-JP';
    21866: Result := 'koi8-u';
    50220: Result := 'iso-2022-jp';
    51949: Result := 'euc-kr';
    54936: Result := 'gb18030';
    437, 737, 775, 850, 852, 857, 861, 869: Result := 'ibm' + IntToStr(Page);
    855, 860, 863..865: Result := 'IBM' + IntToStr(Page);
    856, 866: Result := 'cp' + IntToStr(Page);
    874, 1250..1258: Result := 'windows-' + IntToStr(Page);
    28591..28601, 28603..28606: Result := 'iso-8859-' + IntToStr(Page - 28590);
  else
    Result := '';
  end;
end;

function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
begin
  case LowerCase(Name) of
    'utf-16le': Exit(CP_UTF16);
    'utf-16be': Exit(CP_UTF16BE);
    'ascii': Exit(CP_ASCII);
    'latin1': Exit(28591);
    'ibm866': Exit(866);
  end;
  if Name <> '' then
    for Result := 0 to CP_UTF8 do
      if SameText(CodePageToCodePageName(Result), Name) then
        Exit;
  Result := CP_NONE;
end;

function TEncoding.GetBytes(const S: UnicodeString; Index, Count: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
var
  Encoded: RawByteString;
begin
  if Count < 0 then
    raise EEncodingError.CreateFmt(SInvalidCount, [Count]);
  if Index < 1 then
    raise EEncodingError.CreateFmt(SCharacterIndexOutOfBounds, [Index]);
  CheckRange(Index - 1, Count, Length(S));
  Encoded := Encode(Copy(S, Index, Count));
  Result := Length(Encoded);
  if (ByteIndex < 0) or (ByteIndex + Result > Length(Bytes)) then
    raise EEncodingError.CreateFmt(SInvalidDestinationIndex, [ByteIndex]);
  Move(Pointer(Encoded)^, PByte(Bytes)[ByteIndex], Result);
end;

class function TEncoding.GetUTF7: TEncoding;
begin
  Result := Standard(seUTF7);
end;

class function TEncoding.Convert(Source, Target: TEncoding; const Bytes: TBytes; Index, Count: Integer): TBytes;
begin
  Result := Target.GetBytes(Source.GetString(Bytes, Index, Count));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray): Integer;
begin
  Result := Length(GetBytes(Chars));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray; Index, Count: Integer): Integer;
begin
  Result := Length(GetBytes(Chars, Index, Count));
end;

function TEncoding.GetByteCount(const S: UnicodeString; Index, Count: Integer): Integer;
begin
  CheckRange(Index - 1, Count, Length(S));
  Result := GetByteCount(Copy(S, Index, Count));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; Index, Count: Integer): TBytes;
begin
  CheckRange(Index, Count, Length(Chars));
  Result := GetBytes(Copy(Chars, Index, Count));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; Index, Count: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  Result := GetBytes(UnicodeCharLenToString(Pointer(Chars), Length(Chars)), Index + 1, Count, Bytes, ByteIndex);
end;

function TEncoding.GetCharCount(const Bytes: TBytes; Index, Count: Integer): Integer;
begin
  Result := Length(GetString(Bytes, Index, Count));
end;

function TEncoding.GetChars(const Bytes: TBytes; Index, Count: Integer): TUnicodeCharArray;
begin
  CheckRange(Index, Count, Length(Bytes));
  Result := GetChars(Copy(Bytes, Index, Count));
end;

function TEncoding.GetChars(const Bytes: TBytes; Index, Count: Integer; const Chars: TUnicodeCharArray;
  CharIndex: Integer): Integer;
var
  S: UnicodeString;
begin
  S := GetString(Bytes, Index, Count);
  Result := Length(S);
  if (CharIndex < 0) or (CharIndex + Result > Length(Chars)) then
    raise EEncodingError.CreateFmt(SInvalidDestinationIndex, [CharIndex]);
  Move(Pointer(S)^, PUnicodeChar(Chars)[CharIndex], ByteLength(S));
end;

function TEncoding.GetAnsiBytes(const S: string; Index, Count: Integer): TBytes;
begin
  CheckRange(Index - 1, Count, Length(S));
  Result := GetAnsiBytes(Copy(S, Index, Count));
end;

function TEncoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  case FCodePage of
    CP_UTF7: Result := 3 * CharCount + 2;
    CP_UTF8: Result := 3 * CharCount;
    CP_UTF16, CP_UTF16BE: Result := 2 * CharCount;
  else
    Result := CharCount;
  end;
end;

function TEncoding.GetMaxCharCount(ByteCount: Integer): Integer;
begin
  Result := ByteCount;
  if (FCodePage = CP_UTF16) or (FCodePage = CP_UTF16BE) then
    Result := (ByteCount + 1) div 2;
end;
