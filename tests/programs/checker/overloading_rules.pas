{ Overloads that Free Pascal finds although nothing near the call is marked so, or although two seem to fit. }
program OverloadingRules;

uses
  Twin_Arrays;

type
  TBase = class
    constructor Create(const Name: string; const Other: string = ''); overload;
    procedure Add(const Line: string); virtual; overload;
  end;

  THeir = class(TBase)
    constructor Create(const Name: string; Owner: TObject = nil); overload;
    procedure Add(const Key, Value: string);
    procedure Put(Key: Char; Value: Integer; const Suffix: string = '!');
    property Items[Key: Char]: Integer write Put;
  end;

constructor TBase.Create(const Name, Other: string);
begin
  WriteLn('base ', Name);
end;

procedure TBase.Add(const Line: string);
begin
  WriteLn(Line);
end;

constructor THeir.Create(const Name: string; Owner: TObject);
begin
  WriteLn('heir ', Name);
end;

procedure THeir.Add(const Key, Value: string);
begin
  Add(Key + '=' + Value);
end;

procedure THeir.Put(Key: Char; Value: Integer; const Suffix: string);
begin
  WriteLn(Key, Value, Suffix);
end;

function Abs(const Text: string): string; overload;
begin
  Result := '|' + Text + '|';
end;

function Sqrt(Square: Int64): string; overload;
begin
  Result := 'whole';
end;

function Round(Value: Double): string; overload;
begin
  Result := 'own';
end;

procedure Count(Start: Integer = 1; const Items: array of Integer);
begin
  WriteLn(Start + Length(Items));
end;

var
  Heir: THeir;
  Number: Integer = -9;
  Half: Double = 0.25;
begin
  Heir := THeir.Create('x');
  Heir.Add('a', 'b');
  Heir.Items['k'] := 3;
  Heir.Free;
  WriteLn(Abs('text'), ' ', Abs(Number), ' ', Abs(-Half):0:2, ' ', Sqrt(Number), ' ', Sqrt(Half):0:1, ' ', Round(Half));
  Count(Size(TCounts.Create(1, 2, 3, 4, 5)), [1, 2]);
end.
