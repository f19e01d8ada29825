{ What mode delphi accepts and the other modes may not. }
program DelphiLeniency;

{$mode delphi}

type
  TRow = array[0..2] of Integer;
  TEntry<T> = record
    Key: string;
    Value: T;
  end;

  TFlags = record
    Bits: Integer;
  type
    TNamed = TEntry<TFlags>;
  public
    class operator BitwiseOr(A, B: TFlags): TFlags;
  end;

  TOuter = class
  type
    TInner = class
    end;
  private
    function Get(Index: Integer): string; overload;
    function Get(const Name: string): string; overload;
  public
    property ByIndex[Index: Integer]: string read Get;
    property ByName[const Name: string]: string read Get;
  end;

class operator TFlags.BitwiseOr(A, B: TFlags): TFlags;
begin
  Result.Bits := A.Bits or B.Bits;
end;

function TOuter.Get(Index: Integer): string;
begin
  Result := 'index';
end;

function TOuter.Get(const Name: string): string;
begin
  Result := 'name';
end;

function Last(const Words: array of string): string;
begin
  Result := Words[High(Words)];
end;

function LastRaw(const Words: array of RawByteString): string;
begin
  Result := Last(Words);
end;

var
  Row: TRow = (4, 5, 6);
  AtRow: ^TRow;
  Bits: LongInt = $40490FDB;
  Named: TFlags.TNamed;
  Other: TFlags;
  Outer: TOuter;
begin
  AtRow := @Row;
  WriteLn(AtRow[2], ' ', Single(Bits): 0: 4);
  Named.Value.Bits := 1;
  Other.Bits := 4;
  WriteLn((Named.Value or Other).Bits);
  Outer := TOuter.Create;
  WriteLn(Outer.ByIndex[1], ' ', Outer.ByName['a'], ' ', TOuter.TInner.ClassName);
  Outer.Free;
  WriteLn(LastRaw(['first', 'last']));
end.
