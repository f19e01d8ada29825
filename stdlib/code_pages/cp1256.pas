{ Using it gives CharSet this code page. }
unit CP1256;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1256', 1256);
end.
