unit Reporting;

interface

implementation

procedure Report(Digit: Byte); cdecl; public name 'report';
begin
  Write(Digit, ';');
end;

function Greet(Name: PChar; Scale: Single; Count: ShortInt): Double; cdecl; public name 'greet';
begin
  WriteLn('hello, ', Name);
  Result := Scale * Count;
end;

end.
