{ Names for the values of an integer type, such as colours, by which they are written. }

type
  TIntegerNames = record
    IntegerType: Pointer;
    ToInt: TIdentToInt;
    ToIdent: TIntToIdent;
  end;

var
  IntegerNames: array of TIntegerNames;

procedure RegisterIntegerConsts(IntegerType: Pointer; IdentToIntFn: TIdentToInt; IntToIdentFn: TIntToIdent);
var
  Names: TIntegerNames;
begin
  Names.IntegerType := IntegerType;
  Names.ToInt := IdentToIntFn;
  Names.ToIdent := IntToIdentFn;
  Insert(Names, IntegerNames, Length(IntegerNames));
end;

function NamesOf(IntegerType: Pointer): TIntegerNames;
begin
  for Result in IntegerNames do
    if Result.IntegerType = IntegerType then
      Exit;
  Result := Default(TIntegerNames);
end;

function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
begin
  Result := NamesOf(IntegerType).ToIdent;
end;

function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
begin
  Result := NamesOf(IntegerType).ToInt;
end;

function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
var
  Entry: TIdentMapEntry;
begin
  for Entry in Map do
    if SameText(Entry.Name, Ident) then
    begin
      Int := Entry.Value;
      Exit(True);
    end;
  Result := False;
end;

function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
var
  Entry: TIdentMapEntry;
begin
  for Entry in Map do
    if Entry.Value = Int then
    begin
      Ident := Entry.Name;
      Exit(True);
    end;
  Result := False;
end;
