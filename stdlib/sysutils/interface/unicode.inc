{ The string routines for UTF-16. }

const
  EmptyWideStr: WideString = '';

function Trim(const S: UnicodeString): UnicodeString;
function TrimLeft(const S: UnicodeString): UnicodeString;
function TrimRight(const S: UnicodeString): UnicodeString;
function UpperCase(const S: UnicodeString): UnicodeString;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
function UnicodeSameStr(const A, B: UnicodeString): Boolean;
function UnicodeSameText(const A, B: UnicodeString): Boolean;
function WideUpperCase(const S: WideString): WideString;
function WideLowerCase(const S: WideString): WideString;
function WideCompareStr(const A, B: WideString): PtrInt;
function WideCompareText(const A, B: WideString): PtrInt;
function WideSameStr(const A, B: WideString): Boolean;
function WideSameText(const A, B: WideString): Boolean;
function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
function ByteLength(const S: UnicodeString): Integer;
function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
function StringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
function UnicodeFormat(const Pattern: UnicodeString; const Args: array of const): UnicodeString;
function UnicodeFormat(const Pattern: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
function WideFormat(const Pattern: WideString; const Args: array of const): WideString;
function WideFormat(const Pattern: WideString; const Args: array of const; const Settings: TFormatSettings): WideString;
procedure UnicodeFmtStr(var Target: UnicodeString; const Pattern: UnicodeString; const Args: array of const);
procedure WideFmtStr(var Target: WideString; const Pattern: WideString; const Args: array of const);
function IsLeadChar(C: WideChar): Boolean;
