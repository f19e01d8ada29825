{ Using it gives CharSet this code page. }
unit CP1250;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1250', 1250);
end.
