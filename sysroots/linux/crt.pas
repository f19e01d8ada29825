{ Turbo Pascal's screen and keyboard routines, on an ANSI terminal. Where the output is no terminal, only the text
  is written. Places count from 1. }
unit Crt;

interface

const
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  Blink = 128;
  BW40 = 0;
  CO40 = 1;
  BW80 = 2;
  CO80 = 3;
  Mono = 7;
  Font8x8 = 256;
  C40 = CO40;
  C80 = CO80;

type
  TCrtCoord = 1..255;

var
  { The background times 16, plus the foreground, plus Blink. }
  TextAttr: Byte = LightGray;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  CheckBreak: Boolean = True;
  CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;
  { The window's corners on the screen. }
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;
  { The same from 0, with the row in the high byte. }
  WindMin, WindMax: Word;

procedure AssignCrt(var F: Text);
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure CursorOn;
procedure CursorOff;
procedure GotoXY(X, Y: Byte);
function WhereX: Byte;
function WhereY: Byte;
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure Delay(MilliSeconds: Word);
{ A terminal has no tone generator. }
procedure Sound(Hertz: Word);
procedure NoSound;
function KeyPressed: Boolean;
{ A key without a character gives #0, and then its scan code. }
function ReadKey: Char;
{ Text stays inside it. The terminal scrolls whole rows, so also what is beside the window. }
procedure Window(Left, Top, Right, Bottom: Byte);
{ A terminal has one mode, so this clears the whole screen. }
procedure TextMode(Mode: Word);
procedure CursorBig;

implementation

uses
  BaseUnix;

const
  GetTerminalModes = $5401;
  SetTerminalModes = $5402;
  GetWindowSize = $5413;

type
  TTerminalModes = record
    Input, Output, Control, Local: Cardinal;
    Characters: array[0..63] of Byte;
  end;

var
  IsTerminal, IsRaw: Boolean;
  LineModes: TTerminalModes;
  ShownAttr: Byte = LightGray;
  Column: LongInt = 1;
  Row: LongInt = 1;
  Keys: string;

function Numeral(Number: LongInt): string;
begin
  Str(Number, Result);
end;

procedure Send(const Bytes: string);
begin
  FpWrite(StdOutputHandle, PChar(Bytes), Length(Bytes));
end;

procedure ShowAttributes;
const
  AnsiColors: array[0..7] of Byte = (0, 4, 2, 6, 1, 5, 3, 7);
var
  Codes: string;
begin
  if not IsTerminal or (TextAttr = ShownAttr) then
    Exit;
  ShownAttr := TextAttr;
  Codes := '0';
  if TextAttr <> LightGray then
    Codes := '0;' + Numeral(30 + 60 * (TextAttr shr 3 and 1) + AnsiColors[TextAttr and 7]) + ';' + Numeral(40 +
      AnsiColors[TextAttr shr 4 and 7]) + Copy(';5', 1, TextAttr and Blink);
  Send(#27'[' + Codes + 'm');
end;

procedure Control(const Sequence: string);
begin
  ShowAttributes;
  if IsTerminal then
    Send(#27'[' + Sequence);
end;

function IsNarrowed: Boolean;
begin
  Result := (WindMinX > 1) or (WindMaxX < ScreenWidth);
end;

procedure SetWindow(Left, Top, Right, Bottom: LongInt);
begin
  WindMinX := Left;
  WindMinY := Top;
  WindMaxX := Right;
  WindMaxY := Bottom;
  WindMin := Word((Top - 1) shl 8 or (Left - 1));
  WindMax := Word((Bottom - 1) shl 8 or (Right - 1));
end;

procedure WriteScreen(var T: TextRec);
var
  Pending, Written: string;
  C: Char;
  IsFull: Boolean;
begin
  SetString(Pending, PChar(T.BufPtr), T.BufPos);
  T.BufPos := 0;
  Written := '';
  for C in Pending do
  begin
    Written := Written + C;
    Inc(Column, Ord(C in [' '..#127, #192..#255]) - Ord((C = #8) and (Column > WindMinX)));
    IsFull := Column > WindMaxX;
    Inc(Row, Ord(((C = #10) or IsFull) and (Row < WindMaxY)));
    if not (C in [#10, #13]) and not IsFull then
      Continue;
    Column := WindMinX;
    if IsTerminal and IsNarrowed then
      Written := Written + Copy(#10, 1, Ord(IsFull)) + #27'[' + Numeral(Column) + 'G';
  end;
  ShowAttributes;
  Send(Written);
end;

{ Keys arrive one by one and unechoed from the first that is asked for until a line is read. }
procedure SetRaw(Wanted: Boolean);
const
  LinesAndEcho = $A;
  ReturnAsNewLine = $100;
var
  Modes: TTerminalModes;
begin
  if (Wanted = IsRaw) or (Wanted and (FpIOCtl(StdInputHandle, GetTerminalModes, @LineModes) < 0)) then
    Exit;
  IsRaw := Wanted;
  Modes := LineModes;
  Modes.Local := Modes.Local and not Cardinal((LinesAndEcho + Ord(not CheckBreak)) * Ord(Wanted));
  Modes.Input := Modes.Input and not Cardinal(ReturnAsNewLine * Ord(Wanted));
  FpIOCtl(StdInputHandle, SetTerminalModes, @Modes);
end;

procedure ReadKeyboard(var T: TextRec);
begin
  SetRaw(False);
  T.BufPos := 0;
  T.BufEnd := FpRead(StdInputHandle, PChar(T.BufPtr), T.BufSize);
end;

procedure OpenScreen(var T: TextRec);
begin
  T.CloseFunc := nil;
  T.FlushFunc := nil;
  T.InOutFunc := @ReadKeyboard;
  if T.Mode = fmInput then
    Exit;
  T.Mode := fmOutput;
  T.InOutFunc := @WriteScreen;
  T.FlushFunc := @WriteScreen;
end;

procedure AwaitKeys(MilliSeconds: LongInt);
const
  { Up, down, right, left, home, end, insert, delete, page up and page down. }
  Finals = 'ABCDHF2356';
  ScanCodes = #72#80#77#75#71#79#82#83#73#81;
var
  Watched: TPollFd;
begin
  SetRaw(True);
  Watched.fd := StdInputHandle;
  Watched.events := POLLIN;
  if FpPoll(@Watched, 1, MilliSeconds) <= 0 then
    Exit;
  SetLength(Keys, 1 + 7 * Ord(IsRaw));
  SetLength(Keys, FpRead(StdInputHandle, PChar(Keys), Length(Keys)));
  if (Length(Keys) >= 3) and (Keys[1] = #27) and (Pos(Keys[3], Finals) > 0) then
    Keys := #0 + ScanCodes[Pos(Keys[3], Finals)]
  else if Keys = #127 then
    Keys := #8;
end;

procedure MeasureScreen;
var
  Size: array[0..3] of Word;
begin
  IsTerminal := FpIOCtl(StdOutputHandle, GetWindowSize, @Size) = 0;
  if IsTerminal and (Size[1] > 0) then
  begin
    ScreenHeight := Size[0];
    ScreenWidth := Size[1];
  end;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @OpenScreen;
end;

procedure ClrScr;
var
  Line: Byte;
begin
  for Line := 1 to WindMaxY - WindMinY + 1 do
  begin
    GotoXY(1, Line);
    ClrEol;
  end;
  GotoXY(1, 1);
end;

procedure ClrEol;
begin
  Control(Numeral(WindMaxX - Column + 1) + 'X');
end;

procedure InsLine;
begin
  Control('L');
end;

procedure DelLine;
begin
  Control('M');
end;

procedure CursorOn;
begin
  Control('?25h');
end;

procedure CursorOff;
begin
  Control('?25l');
end;

procedure GotoXY(X, Y: Byte);
begin
  if (X = 0) or (Y = 0) or (WindMinX + X - 1 > WindMaxX) or (WindMinY + Y - 1 > WindMaxY) then
    Exit;
  Column := WindMinX + X - 1;
  Row := WindMinY + Y - 1;
  Control(Numeral(Row) + ';' + Numeral(Column) + 'H');
end;

function WhereX: Byte;
begin
  Result := Column - WindMinX + 1;
end;

function WhereY: Byte;
begin
  Result := Row - WindMinY + 1;
end;

procedure TextColor(Color: Byte);
begin
  TextAttr := TextAttr and $70 or Color and $F or Blink * Ord(Color > White);
end;

procedure TextBackground(Color: Byte);
begin
  TextAttr := TextAttr and $8F or (Color and 7) shl 4;
end;

procedure HighVideo;
begin
  TextAttr := TextAttr or 8;
end;

procedure LowVideo;
begin
  TextAttr := TextAttr and $F7;
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
end;

procedure Delay(MilliSeconds: Word);
begin
  FpPoll(nil, 0, MilliSeconds);
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

function KeyPressed: Boolean;
begin
  if Keys = '' then
    AwaitKeys(0);
  Result := Keys <> '';
end;

function ReadKey: Char;
begin
  if Keys = '' then
    AwaitKeys(-1);
  if Keys = '' then
    Exit(#26);
  Result := Keys[1];
  Delete(Keys, 1, 1);
end;

procedure Window(Left, Top, Right, Bottom: Byte);
begin
  if (Left = 0) or (Top = 0) or (Left > Right) or (Top > Bottom) or (Right > ScreenWidth) or (Bottom > ScreenHeight) then
    Exit;
  SetWindow(Left, Top, Right, Bottom);
  Control(Numeral(Top) + ';' + Numeral(Bottom) + 'r');
  GotoXY(1, 1);
end;

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  Control('r');
  NormVideo;
  ClrScr;
end;

procedure CursorBig;
begin
  CursorOn;
end;

initialization
  MeasureScreen;
  Flush(Output);
  AssignCrt(Output);
  Rewrite(Output);
  AssignCrt(Input);
  Reset(Input);
finalization
  if (WindMinY > 1) or (WindMaxY < ScreenHeight) then
    Control('s'#27'[r'#27'[u');
  SetRaw(False);
  NormVideo;
  ShowAttributes;
end.
