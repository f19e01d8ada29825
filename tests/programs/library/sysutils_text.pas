{ Formatting, parsing and editing. }

uses
  SysUtils;
const
  Values: array[0..6] of Double = (0, -1.5, 0.1, 1234.5678, 1E15, 0.00001, 999.9999);
var
  Value: Double;
  Style: TFloatFormat;
  Part: string;
begin
  for Value in Values do
  begin
    for Style in TFloatFormat do
      Write(FloatToStrF(Value, Style, 6, 2), ' | ');
    WriteLn(FloatToStr(Value), Format(' %e %.3g %n ', [Value, Value, Value]), FormatFloat('#,##0.00;(0.#);zero',
      Value), ' ', FormatFloat('0.0E+00', Value));
  end;
  WriteLn(Format('%5.3d|%-5d|%.3x|%u|%.2s|%1:d|%%', [4, 4, 10, -1, 'abc']));
  try
    Format('%d', ['text']);
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
  WriteLn(StrToIntDef('12x', -1), ' ', StrToInt64('$FFFFFFFFF'), ' ', StrToFloat(' 2.5e1 '):0:1, ' ',
    StrToBool('true'));
  WriteLn(StringReplace('aAaA', 'a', '<>', [rfReplaceAll, rfIgnoreCase]), QuotedStr('it''s'), AnsiDequotedStr('"a""b"',
    '"'));
  WriteLn('[', Trim(#9' a b '#10), ']', CompareText('a', '_') < 0, IntToHex(255, 4), IsValidIdent('a.b'));
  Part := 'a,,b,"c,d",';
  for Part in Part.Split([','], '"') do
    Write('[', Part, ']');
  Part := 'banana';
  WriteLn(Part.IndexOf('na'), Part.LastIndexOf('na'), Part.Substring(1, 3), Part.Trim(['b', 'a']),
    Part.EndsWith('ana'));
  WriteLn(ExtractFileExt('a.b/.c'), '|', ChangeFileExt('a.b/c.d', '.e'), '|', ExtractRelativePath('/a/b/', '/a/c/d'),
    '|', ExpandFileName('/a/./b/../c'), '|', ExtractFileDir('/a'));
  WriteLn(GUIDToString(StringToGUID('{0123abcd-4567-89ab-cdef-0123456789ab}')));
end.
