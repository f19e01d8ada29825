{ TEncoding: UTF-16 text to bytes and back. }

type
  TEncoding = class
  private type
    TStandard = (seAnsi, seAscii, seUnicode, seBigEndianUnicode, seUTF8, seUTF7);
  private class var
    FStandards: array[TStandard] of TEncoding;
  private
    class function Standard(Which: TStandard): TEncoding; static;
    class function GetANSI: TEncoding; static;
    class function GetASCII: TEncoding; static;
    class function GetUnicode: TEncoding; static;
    class function GetBigEndianUnicode: TEncoding; static;
    class function GetUTF8: TEncoding; static;
    class procedure CheckRange(Index, Count, Size: Integer); static;
    class function GetUTF7: TEncoding; static;
  protected
    FIsSingleByte: Boolean;
    FCodePage: Cardinal;
    function Encode(const S: UnicodeString): RawByteString; virtual; abstract;
    function Decode(const Bytes: RawByteString): UnicodeString; virtual; abstract;
    function GetEncodingName: UnicodeString; virtual;
  public
    class procedure FreeEncodings;
    class function IsStandardEncoding(Encoding: TEncoding): Boolean; static;
    class function GetEncoding(Page: Integer): TEncoding; static;
    class function GetEncoding(const Name: UnicodeString): TEncoding; static;
    { Sets a nil Encoding by the byte-order mark. Returns the size of Encoding's mark, if it is there. }
    class function GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding;
      Fallback: TEncoding = nil): Integer; static;
    class function Convert(Source, Target: TEncoding; const Bytes: TBytes): TBytes; static;
    function Clone: TEncoding; virtual;
    function GetPreamble: TBytes; virtual;
    function GetByteCount(const S: UnicodeString): Integer;
    function GetCharCount(const Bytes: TBytes): Integer;
    function GetBytes(const S: UnicodeString): TBytes;
    function GetBytes(const Chars: TUnicodeCharArray): TBytes;
    { Encodes Count characters from Index, which counts from 1, into Bytes at ByteIndex. Returns the bytes' count. }
    function GetBytes(const S: UnicodeString; Index, Count: Integer; const Bytes: TBytes; ByteIndex: Integer): Integer;
    function GetString(const Bytes: TBytes): UnicodeString;
    function GetString(const Bytes: TBytes; Index, Count: Integer): UnicodeString;
    function GetChars(const Bytes: TBytes): TUnicodeCharArray;
    { From and to the system's code page. Where that is not known, bytes pass unchanged. }
    function GetAnsiBytes(const S: string): TBytes;
    function GetAnsiString(const Bytes: TBytes): string;
    function GetAnsiString(const Bytes: TBytes; Index, Count: Integer): string;
    function KeepsAnsiBytes: Boolean;
    class function Convert(Source, Target: TEncoding; const Bytes: TBytes; Index, Count: Integer): TBytes; static;
    function GetByteCount(const Chars: TUnicodeCharArray): Integer;
    function GetByteCount(const Chars: TUnicodeCharArray; Index, Count: Integer): Integer;
    function GetByteCount(const S: UnicodeString; Index, Count: Integer): Integer;
    function GetBytes(const Chars: TUnicodeCharArray; Index, Count: Integer): TBytes;
    function GetBytes(const Chars: TUnicodeCharArray; Index, Count: Integer; const Bytes: TBytes;
      ByteIndex: Integer): Integer;
    function GetCharCount(const Bytes: TBytes; Index, Count: Integer): Integer;
    function GetChars(const Bytes: TBytes; Index, Count: Integer): TUnicodeCharArray;
    function GetChars(const Bytes: TBytes; Index, Count: Integer; const Chars: TUnicodeCharArray;
      CharIndex: Integer): Integer;
    function GetAnsiBytes(const S: string; Index, Count: Integer): TBytes;
    function GetMaxByteCount(CharCount: Integer): Integer; virtual;
    function GetMaxCharCount(ByteCount: Integer): Integer; virtual;
    property CodePage: Cardinal read FCodePage;
    property EncodingName: UnicodeString read GetEncodingName;
    property IsSingleByte: Boolean read FIsSingleByte;
    class property ANSI: TEncoding read GetANSI;
    class property ASCII: TEncoding read GetASCII;
    class property BigEndianUnicode: TEncoding read GetBigEndianUnicode;
    class property Default: TEncoding read GetANSI;
    class property SystemEncoding: TEncoding read GetANSI;
    class property Unicode: TEncoding read GetUnicode;
    class property UTF7: TEncoding read GetUTF7;
    class property UTF8: TEncoding read GetUTF8;
  end;

  TMBCSEncoding = class(TEncoding)
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(const Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create(Page: Integer = CP_ACP);
    function GetPreamble: TBytes; override;
  end;

  TUTF8Encoding = class(TEncoding)
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(const Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create;
  end;

  TUTF7Encoding = class(TMBCSEncoding)
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(const Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create;
  end;

  TUnicodeEncoding = class(TEncoding)
  private
    procedure PutInOrder(Units: PWord; Count: SizeInt);
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(const Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create;
  end;

  TBigEndianUnicodeEncoding = class(TUnicodeEncoding)
  public
    constructor Create;
  end;

function BytesOf(const S: RawByteString): TBytes;
function BytesOf(const S: UnicodeString): TBytes;
function StringOf(const Bytes: TBytes): UnicodeString;
function WideBytesOf(const S: UnicodeString): TBytes;
function WideStringOf(const Bytes: TBytes): UnicodeString;
function CodePageToCodePageName(Page: TSystemCodePage): AnsiString;
{ CP_NONE for a name that is not known. }
function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
