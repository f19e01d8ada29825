{ Integers and Booleans to text and back. }

var
  TrueBoolStrs, FalseBoolStrs: array of string;
  HexDisplayPrefix: string = '$';

function IntToStr(Value: LongInt): string;
function IntToStr(Value: Int64): string;
function IntToStr(Value: QWord): string;
function UIntToStr(Value: Cardinal): string;
function UIntToStr(Value: QWord): string;
{ At least Digits of them. }
function IntToHex(Value: QWord; Digits: Integer): string;
function IntToHex(Value: Int64; Digits: Integer): string;
function IntToHex(Value: Integer; Digits: Integer): string;

function IntToHex(Value: Int8): string;
function IntToHex(Value: UInt8): string;
function IntToHex(Value: Int16): string;
function IntToHex(Value: UInt16): string;
function IntToHex(Value: Int32): string;
function IntToHex(Value: UInt32): string;
function IntToHex(Value: Int64): string;
function IntToHex(Value: UInt64): string;

function TryStrToInt(const S: string; out Value: LongInt): Boolean;
function StrToInt(const S: string): LongInt;
function StrToIntDef(const S: string; Default: LongInt): LongInt;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
function StrToInt64(const S: string): Int64;
function StrToInt64Def(const S: string; Default: Int64): Int64;

function TryStrToDWord(const S: string; out Value: DWord): Boolean;
function StrToDWord(const S: string): DWord;
function StrToDWordDef(const S: string; Default: DWord): DWord;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
function StrToQWord(const S: string): QWord;
function StrToQWordDef(const S: string; Default: QWord): QWord;

function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
function StrToUInt(const S: string): Cardinal;
function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;

function TryStrToUInt64(const S: string; out Value: UInt64): Boolean;
function StrToUInt64(const S: string): UInt64;
function StrToUInt64Def(const S: string; Default: UInt64): UInt64;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean = False): string;
function BoolToStr(B: Boolean; const WhenTrue, WhenFalse: string): string;
function TryStrToBool(const S: string; out Value: Boolean): Boolean;
function TryStrToBool(const S: string; out Value: Boolean; const Settings: TFormatSettings): Boolean;
function StrToBool(const S: string): Boolean;
function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
function StrToBoolDef(const S: string; Default: Boolean): Boolean;
function BCDToInt(Value: Integer): Integer;
