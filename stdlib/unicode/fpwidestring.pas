{ Another name for what CWString does. }
unit FpWideString;

interface

implementation

uses
  CWString;

end.
