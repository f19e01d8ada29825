{ What few programs use: counting by hand, UTF-16 in bytes, wide choices, and a reference to a Variant's array. }
program LesserNames;

uses
  FPCUnit, StrUtils, SysUtils, Variants;

procedure AddCount(S: Pointer); external name 'FPC_ANSISTR_INCR_REF';
procedure DropCount(var S: Pointer); external name 'FPC_ANSISTR_DECR_REF';

function Tagged(const Bytes: RawByteString): RawByteString;
begin
  Result := Bytes;
  SetCodePage(Result, CP_UTF16, False);
end;

const
  Choices: array[0..1] of UnicodeString = ('one', 'Two');
var
  Text: string;
  Held: Pointer;
  Items, Reference: Variant;
begin
  Text := StringOfChar('x', 3);
  Held := Pointer(Text);
  AddCount(Held);
  Write(StringRefCount(Text), ' ');
  DropCount(Held);
  WriteLn(StringRefCount(Text), ' ', Held = nil, ' ', GetThreadID = GetCurrentThreadId);

  WriteLn(IndexStr(UnicodeString('two'), Choices), ' ', IndexText(UnicodeString('two'), Choices), ' ',
    MatchStr(UnicodeString('one'), Choices), ' ', IndexStr('b', ['a', 'b']), ' ', MatchText(Text, ['XXX', 'y']));

  WriteLn(PChar(Tagged('abcd') + Tagged('efgh')), ' ', CodePageNameToCodePage('UTF-16LE'), ' ', CodePageToCodePageName(866));
  TAssert.CheckEquals(3.14159, Double(3.14159));

  Items := VarArrayOf([1, 2]);
  Reference := VarArrayRef(Items);
  Reference[1] := 7;
  VarClear(Reference);
  WriteLn(Items[1], ' ', VarArrayAsPSafeArray(Items)^.DimCount, ' ', VarTypeIsValidElementType(varString));
end.
