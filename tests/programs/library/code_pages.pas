{ With CWString, strings convert between code pages. }

uses
  CWString, SysUtils;
type
  TCyrillic = type AnsiString(1251);
var
  Wide: UnicodeString;
  Cyrillic: TCyrillic;
  Encoded: UTF8String;
begin
  Wide := #$416#$20AC'z';
  Cyrillic := TCyrillic(Wide);
  Encoded := UTF8String(Cyrillic);
  WriteLn(Ord(Cyrillic[1]), ' ', Ord(Cyrillic[2]), ' ', StringCodePage(Cyrillic), ' ', Length(Encoded), ' ',
    Encoded = Cyrillic, ' ', UnicodeString(Encoded) = Wide);
  WriteLn(Length(TEncoding.UTF8.GetBytes(Wide)), ' ', TEncoding.BigEndianUnicode.GetBytes(Wide)[0]);
end.
