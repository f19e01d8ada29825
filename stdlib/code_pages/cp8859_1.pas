{ Using it gives CharSet this code page. }
unit CP8859_1;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('8859-1', 28591);
end.
