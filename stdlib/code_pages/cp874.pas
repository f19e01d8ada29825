{ Using it gives CharSet this code page. }
unit CP874;

interface

implementation

uses
  CharSet;

initialization
  PxxRegisterCodePage('cp874', 874);
end.
