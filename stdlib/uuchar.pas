{ What the mode switch unicodestrings changes in System, as in mode delphiunicode. }
unit UUChar;

interface

type
  Char = WideChar;
  PChar = PWideChar;

function ParamStr(Index: LongInt): UnicodeString;

implementation

function ParamStr(Index: LongInt): UnicodeString;
begin
  Result := UnicodeString(ObjPas.ParamStr(Index));
end;

end.
