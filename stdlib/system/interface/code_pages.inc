{ Code pages. As in Free Pascal, a byte stands for the character of that number until a unit such as
  CWString installs real conversions in WideStringManager. }

const
  CP_ACP = 0;
  CP_OEMCP = 1;
  CP_UTF16 = 1200;
  CP_UTF16BE = 1201;
  CP_ASCII = 20127;
  CP_UTF7 = 65000;
  CP_UTF8 = 65001;
  CP_NONE = $FFFF;

type
  TCompareOption = (coIgnoreCase, coLingIgnoreCase, coLingIgnoreDiacritic, coIgnoreKanaType, coIgnoreNonSpace,
    coIgnoreSymbols, coIgnoreWidth, coLingCasing, coDigitAsNumbers, coStringSort);
  TCompareOptions = set of TCompareOption;
  TUnicodeToAnsiMove = procedure(Source: PUnicodeChar; var Target: RawByteString; CodePage: TSystemCodePage;
    Count: SizeInt);
  TAnsiToUnicodeMove = procedure(Source: PChar; CodePage: TSystemCodePage; var Target: UnicodeString; Count: SizeInt);

  { Where an entry is nil, its users treat ASCII letters only. }
  TUnicodeStringManager = record
    Unicode2AnsiMoveProc: TUnicodeToAnsiMove;
    Ansi2UnicodeMoveProc: TAnsiToUnicodeMove;
    UpperUnicodeStringProc: function(const S: UnicodeString): UnicodeString;
    LowerUnicodeStringProc: function(const S: UnicodeString): UnicodeString;
    CompareUnicodeStringProc: function(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
    UpperAnsiStringProc: function(const S: AnsiString): AnsiString;
    LowerAnsiStringProc: function(const S: AnsiString): AnsiString;
    { WideString is UnicodeString, so its entries are the same ones. }
    property Wide2AnsiMoveProc: TUnicodeToAnsiMove read Unicode2AnsiMoveProc write Unicode2AnsiMoveProc;
    property Ansi2WideMoveProc: TAnsiToUnicodeMove read Ansi2UnicodeMoveProc write Ansi2UnicodeMoveProc;
  end;
  TWideStringManager = TUnicodeStringManager;

procedure DefaultUnicode2AnsiMove(Source: PUnicodeChar; var Target: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Target: UnicodeString; Count: SizeInt);

var
  DefaultSystemCodePage: TSystemCodePage;
  DefaultUnicodeCodePage: TSystemCodePage = CP_UTF16;
  DefaultFileSystemCodePage: TSystemCodePage;
  DefaultRTLFileSystemCodePage: TSystemCodePage;
  UTF8CompareLocale: TSystemCodePage;
  WideStringManager: TUnicodeStringManager = (Unicode2AnsiMoveProc: @DefaultUnicode2AnsiMove;
    Ansi2UnicodeMoveProc: @DefaultAnsi2UnicodeMove; UpperUnicodeStringProc: nil; LowerUnicodeStringProc: nil;
    CompareUnicodeStringProc: nil; UpperAnsiStringProc: nil; LowerAnsiStringProc: nil);

{ The code page that CP_ACP, CP_OEMCP and CP_NONE stand for at present; any other is itself. }
function PxxActualCodePage(CodePage: TSystemCodePage): TSystemCodePage; inline;
function StringCodePage(const S: RawByteString): TSystemCodePage;
function StringCodePage(const S: UnicodeString): TSystemCodePage;
procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean = True);
procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
procedure GetWideStringManager(out Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager);
procedure GetUnicodeStringManager(out Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
