{ Using it gives CharSet this code page. }
unit CP1252;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1252', 1252);
end.
