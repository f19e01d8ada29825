{ Using it gives CharSet this code page. }
unit CP850;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp850', 850);
end.
