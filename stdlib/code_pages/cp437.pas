{ Using it gives CharSet this code page. }
unit CP437;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp437', 437);
end.
