{ Using it gives CharSet this code page. }
unit CP1257;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp1257', 1257);
end.
