{ Using it gives CharSet this code page. }
unit CP856;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp856', 856);
end.
