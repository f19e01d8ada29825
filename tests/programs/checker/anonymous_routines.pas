{ Anonymous routines capture variables, not values, and keep them alive. }
{ flags: -dPXX_HEAP_DEBUG }
program anonymous_routines;
{$mode delphi}

type
  TAction = reference to procedure;
  TFunc<T> = reference to function: T;
  TMap<A, B> = reference to function(const X: A): B;

  TGreeter = class
    Name: string;
    function Greet(const Whom: string): string;
    function Later: TFunc<string>;
    class function Twice<T>(F: TMap<T, T>): TMap<T, T>;
  end;

function TGreeter.Greet(const Whom: string): string;
begin
  Result := Name + ' greets ' + Whom;
end;

function TGreeter.Later: TFunc<string>;
begin
  Result := function: string begin Result := Greet('later') end;
end;

class function TGreeter.Twice<T>(F: TMap<T, T>): TMap<T, T>;
begin
  Result := function(const X: T): T begin Result := F(F(X)) end;
end;

function Counter(Step: Integer): TFunc<Integer>;
var
  Count: Integer;
begin
  Count := 0;
  Result := function: Integer
    begin
      Inc(Count, Step);
      Result := Count;
    end;
  Count := 100;
end;

function Joiner(const First: string): TMap<string, TMap<string, string>>;
begin
  Result := function(const Second: string): TMap<string, string>
    begin
      Result := function(const Third: string): string begin Result := First + Second + Third end;
    end;
end;

function Doubled(const X: Integer): Integer;
begin
  Result := 2 * X;
end;

procedure Run;
var
  A, B: TFunc<Integer>;
  Greeter: TGreeter;
  Text: TMap<string, string>;
  Action: TAction;
  I, Total: Integer;
begin
  A := Counter(1);
  B := Counter(10);
  WriteLn(A, ' ', A(), ' ', B);
  WriteLn(Joiner('a')('b')('c'));
  Greeter := TGreeter.Create;
  Greeter.Name := 'Ada';
  Text := Greeter.Greet;
  WriteLn(Text('Bob'), ', ', Greeter.Later()());
  Greeter.Free;
  WriteLn(TGreeter.Twice<Integer>(Doubled)(5));
  WriteLn(Assigned(Action));
  Total := 0;
  Action := procedure begin Inc(Total, I) end;
  for I := 1 to 4 do
    Action;
  WriteLn(Assigned(Action), ' ', Total);
  var Word := 'inline';
  for var Round := 1 to 2 do
    Action := procedure begin Word := Word + '!' end;
  Action();
  WriteLn(Word);
end;

begin
  Run;
end.
