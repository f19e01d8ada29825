{ Using it gives CharSet this code page. }
unit CP1253;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1253', 1253);
end.
