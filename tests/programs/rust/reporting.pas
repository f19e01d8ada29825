unit Reporting;

interface

implementation

procedure Report(Digit: Byte); cdecl; public name 'report';
begin
  Write(Digit, ';');
end;

end.
