{ Using this unit makes strings convert between UTF-8, UTF-16 and the common single-byte code pages, and gives
  letter case to all of Unicode. The system's code page is the one that the locale names, or else UTF-8. }
unit CWString;

interface

procedure SetCWideStringManager;
{ The one that LC_ALL, LC_CTYPE or LANG names, or else UTF-8. }
function LocaleCodePage: TSystemCodePage;

implementation

uses
  SysUtils, Character;

const
  Latin1 = 28591;


{$I code_page_tables.inc}

{ Nil where every byte stands for the character of its number. }
function TableOf(CodePage: TSystemCodePage): PCodePage;
var
  I: Integer;
begin
  for I := 0 to High(CodePages) do
    if CodePages[I].Number = CodePage then
      Exit(@CodePages[I]);
  if (CodePage <> CP_ACP) and (CodePage <> CP_NONE) and (CodePage <> CP_ASCII) and (CodePage <> Latin1) then
    raise ENotImplemented.CreateFmt('not implemented: code page %d', [CodePage]);
  Result := nil;
end;

function ByteOf(C: UnicodeChar; CodePage: TSystemCodePage; Table: PCodePage): Char;
var
  Index: SizeInt;
begin
  if (Ord(C) < 128) or ((Table = nil) and (Ord(C) < 256) and (CodePage <> CP_ASCII)) then
    Exit(Chr(Ord(C)));
  Index := -1;
  if Table <> nil then
    Index := IndexWord(Table^.High, Length(Table^.High), Ord(C));
  if Index < 0 then
    Exit('?');
  Result := Chr(128 + Index);
end;

procedure Encode(Source: PUnicodeChar; var Target: RawByteString; CodePage: TSystemCodePage; Count: SizeInt);
var
  Table: PCodePage;
  I: SizeInt;
begin
  if CodePage = CP_UTF8 then
  begin
    Target := UTF8Encode(UnicodeCharLenToString(Source, Count));
    Exit;
  end;
  Table := TableOf(CodePage);
  SetLength(Target, Count);
  for I := 1 to Count do
    Target[I] := ByteOf(Source[I - 1], CodePage, Table);
  SetCodePage(Target, CodePage, False);
end;

procedure Decode(Source: PChar; CodePage: TSystemCodePage; var Target: UnicodeString; Count: SizeInt);
var
  Table: PCodePage;
  I: SizeInt;
begin
  SetLength(Target, Count);
  if CodePage = CP_UTF8 then
  begin
    SetLength(Target, Utf8ToUnicode(PUnicodeChar(Target), Count, Source, Count) - 1);
    Exit;
  end;
  Table := TableOf(CodePage);
  for I := 0 to Count - 1 do
    if (Table = nil) or (Source[I] < #128) then
      Target[I + 1] := UnicodeChar(Ord(Source[I]))
    else if Table^.High[Ord(Source[I])] = 0 then
      Target[I + 1] := '?'
    else
      Target[I + 1] := UnicodeChar(Table^.High[Ord(Source[I])]);
end;

function UpperUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := ToUpper(S);
end;

function LowerUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := ToLower(S);
end;

function UpperAnsi(const S: AnsiString): AnsiString;
begin
  Result := AnsiString(ToUpper(UnicodeString(S)));
end;

function LowerAnsi(const S: AnsiString): AnsiString;
begin
  Result := AnsiString(ToLower(UnicodeString(S)));
end;

function LocaleCodePage: TSystemCodePage;
var
  Locale: string;
begin
  Locale := GetEnvironmentVariable('LC_ALL');
  if Locale = '' then
    Locale := GetEnvironmentVariable('LC_CTYPE');
  if Locale = '' then
    Locale := GetEnvironmentVariable('LANG');
  Locale := Locale.Substring(Locale.IndexOf('.') + 1).Split(['@'])[0];
  Result := CP_UTF8;
  if Locale.StartsWith('iso-', True) and (CodePageNameToCodePage(Locale) <> CP_NONE) then
    Result := CodePageNameToCodePage(Locale);
end;

procedure SetCWideStringManager;
begin
  WideStringManager.Unicode2AnsiMoveProc := @Encode;
  WideStringManager.Ansi2UnicodeMoveProc := @Decode;
  WideStringManager.UpperUnicodeStringProc := @UpperUnicode;
  WideStringManager.LowerUnicodeStringProc := @LowerUnicode;
  WideStringManager.UpperAnsiStringProc := @UpperAnsi;
  WideStringManager.LowerAnsiStringProc := @LowerAnsi;
  DefaultSystemCodePage := LocaleCodePage;
  DefaultFileSystemCodePage := DefaultSystemCodePage;
  DefaultRTLFileSystemCodePage := DefaultSystemCodePage;
end;

initialization
  SetCWideStringManager;
end.
