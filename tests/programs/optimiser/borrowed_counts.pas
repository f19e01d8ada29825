{ A value parameter keeps its value whatever happens to the variable that it came from. }
program BorrowedCounts;

type
  TNumbers = array of Integer;
  TMeddler = class(TInterfacedObject)
    destructor Destroy; override;
  end;

var
  Text, Kept: string;
  Numbers: TNumbers;
  Meddlers: array of IInterface;

function Fresh(Letter: Char): string;
begin
  Result := StringOfChar(Letter, 5);
end;

procedure Replace;
begin
  Text := '';
  Text := Fresh('z');
end;

destructor TMeddler.Destroy;
begin
  Replace;
  inherited;
end;

function Quiet(S: string): string;
begin
  Result := Copy(S, 2, 2) + S;
  Result[1] := '!';
end;

function ByCall(S: string): string;
begin
  Replace;
  Result := S + '.';
end;

function ByCharacter(S: string; var Other: string): string;
begin
  Other[1] := '!';
  Result := S + '.';
end;

function ByMove(S: string): string;
begin
  FillChar(Text[2], 2, '!');
  Result := S + '.';
end;

function ByDestructor(S: string): string;
begin
  Meddlers := nil;
  Result := S + '.';
end;

function ByItself(S: string): string;
begin
  S[1] := '!';
  Delete(S, 2, 1);
  Result := S;
end;

function ByResizing(A: TNumbers): Integer;
begin
  SetLength(Numbers, 1);
  Result := Length(A);
end;

procedure Keep(S: string; Way: Integer);
var
  Own: string;
begin
  Own := S + '?';
  try
    if Way = 0 then
    begin
      Kept := Own;
      Exit;
    end;
  finally
    Write(Own, ' ');
  end;
  case Way of
    1: Kept := Own;
    2: Kept := S;
    3: Own := Own;
  end;
end;

var
  Way: Integer;
begin
  for Way := 0 to 5 do
  begin
    Text := Fresh('a');
    SetLength(Meddlers, 1);
    case Way of
      0: Write(Quiet(Text));
      1: Write(ByCall(Text));
      2: Write(ByCharacter(Text, Text));
      3: Write(ByMove(Text));
      4: Write(ByItself(Text));
      5:
        begin
          Meddlers[0] := TMeddler.Create;
          Write(ByDestructor(Text));
        end;
    end;
    WriteLn(' ', Text);
  end;
  SetLength(Numbers, 3);
  WriteLn(ByResizing(Numbers));
  for Way := 0 to 3 do
  begin
    Keep(Text, Way);
    WriteLn(Kept, ' ', StringRefCount(Kept));
  end;
end.
