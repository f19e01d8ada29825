{ Every way out of a `try` runs its cleanup once, and releases strings, temporaries and the exception. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}
type
  EFirst = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;
  ESecond = class(EFirst);

{$I leaks.inc}

constructor EFirst.Create(const AName: string);
begin
  Name := AName + '';
end;

destructor EFirst.Destroy;
begin
  Write('~', Name, ' ');
end;

function Failing(S: string): string;
var
  Own: array of string;
begin
  Own := [S + S];
  Result := Own[0] + S;
  raise ESecond.Create(Result);
end;

function Jumps: Integer;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 9 do
    try
      try
        if I = 1 then
          Continue;
        if I = 3 then
          Failing('j');
        if I = 4 then
          Exit(Result * 2);
      finally
        Inc(Result);
      end;
    except
      Continue;
    end;
end;

procedure Test;
var
  S: string;
begin
  WriteLn(Jumps);
  S := 'x';
  try
    try
      S := Failing(S + 'y') + Failing(S + 'y');
    except
      on E: ESecond do
      begin
        Write('again ');
        raise;
      end;
    end;
  except
    on E: EFirst do
      Write(E.Name, ' ');
  end;
  WriteLn(S);
  try
    try
      Failing('a');
    except
      raise EFirst.Create('replacement');
    end;
  except
    on ESecond do
      Write('wrong ');
  else
    Write('other ');
  end;
  WriteLn(RaiseList = nil);
end;

begin
  CheckLeaks(@Test);
end.
