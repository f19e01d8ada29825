{ Using it gives CharSet this code page. }
unit CP646;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp646', 20127);
end.
