{ Where NilPy and Pascal call each other. It is apart from PxxPython, as only that needs SysUtils. }
unit PxxPythonBridge;

{$mode objfpc}{$H+}

interface

implementation

uses
  SysUtils;

procedure EndHandler(Handled: PExceptObject); external name 'pxx_end_handler';

{ NilPy expects no float operation to trap. Returns what RestoreTraps needs. }
function MaskTraps: LongInt; public name 'pxx_pybridge_mask_traps';
begin
{$if declared(SetMXCSR)}
  Result := GetMXCSR shl 16 or Get8087CW;
  SetMXCSR(GetMXCSR or $1F80);
  Set8087CW(Get8087CW or $3F);
{$else}
  Result := 0;
{$endif}
end;

procedure RestoreTraps(Saved: LongInt); public name 'pxx_pybridge_restore_traps';
begin
{$if declared(SetMXCSR)}
  SetMXCSR(DWord(Saved) shr 16);
  Set8087CW(Word(Saved));
{$endif}
end;

procedure RaiseInPascal(const Message: AnsiString); public name 'pxx_pybridge_raise';
begin
  raise Exception.Create(Message);
end;

{ Ends the exception, and returns its class and message. }
function Caught(Raised: PExceptObject): AnsiString; public name 'pxx_pybridge_catch';
begin
  Result := Raised^.FObject.ClassName;
  if Raised^.FObject is Exception then
    Result := Result + ': ' + Exception(Raised^.FObject).Message;
  EndHandler(Raised);
end;

end.
