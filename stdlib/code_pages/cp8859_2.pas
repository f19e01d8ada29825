{ Using it gives CharSet this code page. }
unit CP8859_2;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('8859-2', 28592);
end.
