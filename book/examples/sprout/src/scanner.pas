{ Turns a file into tokens, one at a time. }
unit Scanner;

interface

type
  { A symbol is a reserved word or a mark. }
  TTokenKind = (tkName, tkSymbol, tkNumber, tkQuoted, tkEnd);

  PSource = ^TSource;
  TSource = record
    Path: string;
    Stream: Text;
    Line: Integer;
    { The first character after the token. }
    Ahead: Char;
    Kind: TTokenKind;
    { Names are in lower case. }
    Spelling: string;
    Number: Integer;
    { The file that waits for this one to end. }
    Outer: PSource;
  end;

var
  Source: PSource;

procedure OpenSource(const Path: string);
procedure CloseSource;
procedure Refuse(const Message: string);
procedure Advance;
function At(const Symbol: string): Boolean;
function Accept(const Symbol: string): Boolean;
procedure Expect(const Symbol: string);
function ExpectName: string;

implementation

uses
  Texts;

procedure Refuse(const Message: string);
begin
  Stop(Source^.Path + ':' + Decimal(Source^.Line) + ': ' + Message);
end;

function TakeChar: Char;
begin
  Result := Source^.Ahead;
  if Result = #10 then
    Inc(Source^.Line);
  Source^.Ahead := #0;
  if not Eof(Source^.Stream) then
    Read(Source^.Stream, Source^.Ahead);
end;

procedure SkipBlanks;
begin
  while (Source^.Ahead = '{') or (Source^.Ahead > #0) and (Source^.Ahead <= ' ') do
    if TakeChar = '{' then
    begin
      if Source^.Ahead = '$' then
        Refuse('directives are not in the subset');
      while TakeChar <> '}' do
        if Source^.Ahead = #0 then
          Refuse('this comment never ends');
    end;
end;

function IsLetter(C: Char): Boolean;
begin
  Result := (Lower(C) >= 'a') and (Lower(C) <= 'z') or (C = '_');
end;

function IsDigit(C: Char; Base: Integer): Boolean;
begin
  Result := (HexValue(C) >= 0) and (HexValue(C) < Base);
end;

function IsReserved(const Name: string): Boolean;
begin
  Result := Pos(' ' + Name + ' ', ' and array begin case const div do downto else end for function if implementation' +
    ' interface mod nil not of or procedure program record repeat then to type unit until uses var while ') > 0;
end;

procedure ScanWord;
begin
  while IsLetter(Source^.Ahead) or IsDigit(Source^.Ahead, 10) do
    Source^.Spelling := Source^.Spelling + Lower(TakeChar);
  Source^.Kind := tkName;
  if IsReserved(Source^.Spelling) then
    Source^.Kind := tkSymbol;
end;

procedure ScanNumber;
var
  Base: Integer;
begin
  Base := 10;
  if Source^.Ahead = '$' then
  begin
    Base := 16;
    TakeChar;
  end;
  Source^.Kind := tkNumber;
  Source^.Number := 0;
  while IsDigit(Source^.Ahead, Base) do
  begin
    if Source^.Number > ($7FFFFFFF - HexValue(Source^.Ahead)) div Base then
      Refuse('this number is too large');
    Source^.Number := Source^.Number * Base + HexValue(TakeChar);
  end;
end;

procedure ScanQuoted;
begin
  while (Source^.Ahead = '''') or (Source^.Ahead = '#') do
    if TakeChar = '#' then
    begin
      ScanNumber;
      Source^.Spelling := Source^.Spelling + Chr(Source^.Number);
    end
    else
    begin
      while Source^.Ahead <> '''' do
      begin
        if (Source^.Ahead = #0) or (Source^.Ahead = #10) then
          Refuse('this string never ends');
        Source^.Spelling := Source^.Spelling + TakeChar;
      end;
      TakeChar;
      if Source^.Ahead = '''' then
        Source^.Spelling := Source^.Spelling + '''';
    end;
  Source^.Kind := tkQuoted;
end;

procedure ScanMark;
begin
  Source^.Kind := tkSymbol;
  Source^.Spelling := TakeChar;
  if Pos(' ' + Source^.Spelling + Source^.Ahead + ' ', ' := <> <= >= .. ') > 0 then
    Source^.Spelling := Source^.Spelling + TakeChar;
end;

procedure Advance;
begin
  SkipBlanks;
  Source^.Spelling := '';
  case Source^.Ahead of
    #0: Source^.Kind := tkEnd;
    'a'..'z', 'A'..'Z', '_': ScanWord;
    '0'..'9', '$': ScanNumber;
    '''', '#': ScanQuoted;
  else
    ScanMark;
  end;
end;

procedure OpenSource(const Path: string);
var
  Opened: PSource;
begin
  New(Opened);
  Opened^.Outer := Source;
  Source := Opened;
  Source^.Path := Path;
  Source^.Line := 1;
  Source^.Ahead := ' ';
  Assign(Source^.Stream, Path);
  Reset(Source^.Stream);
  Advance;
end;

procedure CloseSource;
begin
  Close(Source^.Stream);
  Source := Source^.Outer;
end;

function At(const Symbol: string): Boolean;
begin
  Result := (Source^.Kind = tkSymbol) and (Source^.Spelling = Symbol);
end;

function Accept(const Symbol: string): Boolean;
begin
  Result := At(Symbol);
  if Result then
    Advance;
end;

procedure Expect(const Symbol: string);
begin
  if not Accept(Symbol) then
    Refuse('expected `' + Symbol + '`');
end;

function ExpectName: string;
begin
  if Source^.Kind <> tkName then
    Refuse('expected a name');
  Result := Source^.Spelling;
  Advance;
end;

end.
