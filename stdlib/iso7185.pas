{ What mode iso adds to System. }
unit Iso7185;

{$mode fpc}{$I-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;
procedure Reset(var F: Text; const Name: RawByteString); overload; iocheck;
procedure Rewrite(var F: Text; const Name: RawByteString); overload; iocheck;
{ Moves the buffer variable on to the next character. }
procedure Get(var F: Text); iocheck;
{ Writes the buffer variable. }
procedure Put(var F: Text); iocheck;
procedure Page(var F: Text); iocheck;
procedure Page; iocheck;

implementation

procedure Reset(var F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
  System.Reset(F);
end;

procedure Rewrite(var F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
  System.Rewrite(F);
end;

procedure Get(var F: Text);
var
  Passed: Char;
begin
  if Eoln(F) then
    ReadLn(F)
  else
    Read(F, Passed);
end;

procedure Put(var F: Text);
begin
  Write(F, PxxBufferVariable(F)^);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

procedure Page;
begin
  Page(Output);
end;

end.
