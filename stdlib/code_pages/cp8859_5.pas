{ Using it gives CharSet this code page. }
unit CP8859_5;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('8859-5', 28595);
end.
