{ Terminals and serial lines. A call that fails returns -1 and sets errno. }
unit TermIO;

{$packrecords c}

interface

uses
  BaseUnix;

{$I constants/terminals.inc}

type
  WinSize = record
    ws_row, ws_col, ws_xpixel, ws_ypixel: Word;
  end;
  TWinSize = WinSize;

  { The kernel reads and writes only its start. The speed that counts is in c_cflag. }
  Termios = record
    c_iflag, c_oflag, c_cflag, c_lflag: Cardinal;
    c_line: Char;
    c_cc: array[0..NCCS - 1] of Byte;
    c_ispeed, c_ospeed: Cardinal;
  end;
  TTermios = Termios;

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
procedure CFMakeRaw(var Modes: Termios);
function TCSendBreak(Handle, Duration: cint): cint;
function TCDrain(Handle: cint): cint;
function TCFlow(Handle, Action: cint): cint;
function TCFlush(Handle, Queues: cint): cint;
function TCGetPGrp(Handle: cint; var Group: cint): cint;
function TCSetPGrp(Handle, Group: cint): cint;
{ 1 for a terminal, and else 0. }
function IsATTY(Handle: cint): cint;
function IsATTY(var F: Text): cint;
{ Empty if it is no terminal. }
function TTYName(Handle: cint): string;
function TTYName(var F: Text): string;

implementation

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
begin
  Result := FpIOCtl(Handle, TCGETS, @Modes);
end;

function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
begin
  if When in [TCSANOW..TCSAFLUSH] then
    Exit(FpIOCtl(Handle, TCSETS + When, @Modes));
  FpSetErrno(ESysEINVAL);
  Result := -1;
end;

procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
begin
  Modes.c_cflag := Modes.c_cflag and not Cardinal(CBAUD) or Speed;
end;

procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
begin
  CFSetISpeed(Modes, Speed);
end;

procedure CFMakeRaw(var Modes: Termios);
begin
  with Modes do
  begin
    c_iflag := c_iflag and not Cardinal(IGNBRK or BRKINT or PARMRK or ISTRIP or INLCR or IGNCR or ICRNL or IXON);
    c_oflag := c_oflag and not Cardinal(OPOST);
    c_lflag := c_lflag and not Cardinal(ECHO or ECHONL or ICANON or ISIG or IEXTEN);
    c_cflag := c_cflag and not Cardinal(CSIZE or PARENB) or CS8;
    c_cc[VMIN] := 1;
    c_cc[VTIME] := 0;
  end;
end;

function TCSendBreak(Handle, Duration: cint): cint;
begin
  Result := FpIOCtl(Handle, TCSBRK, nil);
end;

function TCDrain(Handle: cint): cint;
begin
  Result := FpIOCtl(Handle, TCSBRK, Pointer(1));
end;

function TCFlow(Handle, Action: cint): cint;
begin
  Result := FpIOCtl(Handle, TCXONC, Pointer(PtrInt(Action)));
end;

function TCFlush(Handle, Queues: cint): cint;
begin
  Result := FpIOCtl(Handle, TCFLSH, Pointer(PtrInt(Queues)));
end;

function TCGetPGrp(Handle: cint; var Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCGPGRP, @Group);
end;

function TCSetPGrp(Handle, Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCSPGRP, @Group);
end;

function IsATTY(Handle: cint): cint;
var
  Modes: Termios;
begin
  Result := Ord(FpIOCtl(Handle, TCGETS, @Modes) = 0);
end;

function IsATTY(var F: Text): cint;
begin
  Result := IsATTY(TextRec(F).Handle);
end;

function TTYName(Handle: cint): string;
begin
  if IsATTY(Handle) = 0 then
    Exit('');
  Str(Handle, Result);
  Result := FpReadLink('/proc/self/fd/' + Result);
end;

function TTYName(var F: Text): string;
begin
  Result := TTYName(TextRec(F).Handle);
end;

end.
