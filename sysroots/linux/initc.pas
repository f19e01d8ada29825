{ Links the system's C library, and reads its errno. }
unit InitC;

{$mode objfpc}

interface

uses
  CTypes;

const
  CLib = 'c';

function FpGetCErrno: cint;
procedure FpSetCErrno(Number: cint);

property CErrno: cint read FpGetCErrno write FpSetCErrno;

implementation

function ErrorPlace: pcint; cdecl; external CLib name '__errno_location';

function FpGetCErrno: cint;
begin
  Result := ErrorPlace^;
end;

procedure FpSetCErrno(Number: cint);
begin
  ErrorPlace^ := Number;
end;

end.
