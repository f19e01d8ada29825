{ Using it gives CharSet this code page. }
unit CP1251;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1251', 1251);
end.
