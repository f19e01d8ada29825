{ Using it gives CharSet this code page. }
unit CP1258;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1258', 1258);
end.
