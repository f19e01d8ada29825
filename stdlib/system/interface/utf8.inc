{ UTF-8 and UTF-32, to and from UTF-16. Bytes that are not UTF-8 decode as `?`. }

{ Both count the closing zero in their result, and only count when Target is nil. }
function UnicodeToUtf8(Target: PChar; Room: SizeUInt; Source: PUnicodeChar; Count: SizeUInt): SizeUInt;
function Utf8ToUnicode(Target: PUnicodeChar; Room: SizeUInt; Source: PChar; Count: SizeUInt): SizeUInt;
function UnicodeToUtf8(Target: PChar; Source: PUnicodeChar; Room: SizeInt): SizeInt;
function Utf8ToUnicode(Target: PUnicodeChar; Source: PChar; Room: SizeInt): SizeInt;
function UTF8Encode(const S: UnicodeString): RawByteString;
function UTF8Encode(const S: RawByteString): RawByteString;
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function AnsiToUtf8(const S: RawByteString): RawByteString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;
{ A UCS4String ends in a zero. }
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function WideStringToUCS4String(const S: WideString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): WideString;
{ The bytes of the character at P, with its combining marks if asked: 0 if the sequence is cut off by Limit, and
  the negated count of the bytes that make no character. }
function Utf8CodePointLen(P: PAnsiChar; Limit: SizeInt; WithMarks: Boolean): SizeInt;
