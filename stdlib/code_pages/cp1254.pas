{ Using it gives CharSet this code page. }
unit CP1254;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1254', 1254);
end.
