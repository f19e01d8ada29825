{ Names for the values of an integer type, such as colours, by which they are written. }

type
  TIdentMapEntry = record
    Value: Integer;
    Name: string;
  end;
  TIdentToInt = function(const Ident: string; var Int: LongInt): Boolean;
  TIntToIdent = function(Int: LongInt; var Ident: string): Boolean;

procedure RegisterIntegerConsts(IntegerType: Pointer; IdentToIntFn: TIdentToInt; IntToIdentFn: TIntToIdent);
function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
