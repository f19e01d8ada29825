{ Using it gives CharSet this code page. }
unit CP1255;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1255', 1255);
end.
