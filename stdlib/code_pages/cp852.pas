{ Using it gives CharSet this code page. }
unit CP852;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp852', 852);
end.
