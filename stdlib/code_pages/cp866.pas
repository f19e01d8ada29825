{ Using it gives CharSet this code page. }
unit CP866;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp866', 866);
end.
