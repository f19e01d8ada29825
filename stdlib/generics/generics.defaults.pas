{ How the generic containers order, compare and hash their items. }
unit Generics.Defaults;

{$mode delphi}

interface

uses
  SysUtils;

type
  IComparer<T> = interface
    function Compare(constref Left, Right: T): Integer;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): UInt32;
  end;

  TOnComparison<T> = function(constref Left, Right: T): Integer of object;
  TComparisonFunc<T> = function(constref Left, Right: T): Integer;
  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  TOnHasher<T> = function(constref Value: T): UInt32 of object;
  THasherFunc<T> = function(constref Value: T): UInt32;
  { As Delphi has them, for anonymous functions. }
  TComparison<T> = reference to function(const Left, Right: T): Integer;
  TEqualityComparison<T> = reference to function(const Left, Right: T): Boolean;
  THasher<T> = reference to function(const Value: T): Integer;

  TComparer<T> = class(TInterfacedObject, IComparer<T>)
  public
    { Numbers and strings by value, and anything else by its bytes. }
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload;
    function Compare(constref Left, Right: T): Integer; virtual; abstract;
    class function Construct(const Comparison: TComparison<T>): IComparer<T>; overload;
  end;

  TDefaultComparer<T> = class(TComparer<T>)
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerEvents<T> = class(TComparer<T>)
  private
    FComparison: TOnComparison<T>;
  public
    constructor Create(Comparison: TOnComparison<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerFunc<T> = class(TComparer<T>)
  private
    FComparison: TComparisonFunc<T>;
  public
    constructor Create(Comparison: TComparisonFunc<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparer<T> = class(TComparer<T>)
  private
    FComparison: TComparison<T>;
  public
    constructor Create(const Comparison: TComparison<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
  public
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Comparison: TOnEqualityComparison<T>;
      const Hasher: TOnHasher<T>): IEqualityComparer<T>; overload;
    class function Construct(const Comparison: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; overload;
    function Equals(constref Left, Right: T): Boolean; reintroduce; virtual; abstract;
    function GetHashCode(constref Value: T): UInt32; reintroduce; virtual; abstract;
    class function Construct(const Comparison: TEqualityComparison<T>; const Hasher: THasher<T>): IEqualityComparer<T>;
      overload;
  end;

  TDefaultEqualityComparer<T> = class(TEqualityComparer<T>)
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerEvents<T> = class(TEqualityComparer<T>)
  private
    FComparison: TOnEqualityComparison<T>;
    FHasher: TOnHasher<T>;
  public
    constructor Create(Comparison: TOnEqualityComparison<T>; Hasher: TOnHasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerFunc<T> = class(TEqualityComparer<T>)
  private
    FComparison: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
  public
    constructor Create(Comparison: TEqualityComparisonFunc<T>; Hasher: THasherFunc<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparer<T> = class(TEqualityComparer<T>)
  private
    FComparison: TEqualityComparison<T>;
    FHasher: THasher<T>;
  public
    constructor Create(const Comparison: TEqualityComparison<T>; const Hasher: THasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TStringComparer = class(TDefaultEqualityComparer<string>, IComparer<string>)
  public
    class function Ordinal: TStringComparer; static;
    function Compare(constref Left, Right: string): Integer;
  end;

  { Strings in any letter case. }
  TIStringComparer = class(TEqualityComparer<string>, IComparer<string>)
  public
    class function Ordinal: TIStringComparer; static;
    function Compare(constref Left, Right: string): Integer;
    function Equals(constref Left, Right: string): Boolean; override;
    function GetHashCode(constref Value: string): UInt32; override;
  end;

function HashBytes(Bytes: PByte; Count: SizeInt): UInt32;
{ These take values of the type that Info describes. }
function CompareByType(constref Left, Right; Info: Pointer; Size: SizeInt): Integer; inline;
function EqualByType(constref Left, Right; Info: Pointer; Size: SizeInt): Boolean; inline;
function HashByType(constref Value; Info: Pointer; Size: SizeInt): UInt32;
function BinaryCompare(Left, Right: Pointer; Size: SizeInt): Integer;

implementation

uses
  TypInfo;

const
  OrdinalKinds = [tkInteger, tkInt64, tkQWord, tkChar, tkWChar, tkUChar, tkBool, tkEnumeration, tkPointer, tkClass];

function IsSigned(Info: PTypeInfo): Boolean;
begin
  Result := (Info.Kind = tkInt64) or ((Info.Kind in [tkInteger, tkEnumeration]) and
    (GetTypeData(Info).OrdType in [otSByte, otSWord, otSLong]));
end;

{ The ordinal of Size bytes at Value, as a number that keeps its order. }
function OrdinalAt(Value: Pointer; Size: SizeInt; Signed: Boolean): Int64; inline;
begin
  case Size of
    1: Result := PShortInt(Value)^;
    2: Result := Unaligned(PSmallInt(Value)^);
    4: Result := Unaligned(PLongInt(Value)^);
  else
    Result := Unaligned(PInt64(Value)^);
  end;
  if not Signed then
    Result := Result xor Low(Int64);
end;

function FloatAt(constref Value; Info: PTypeInfo): Extended;
begin
  case GetTypeData(Info).FloatType of
    ftSingle: Result := Single(Value);
    ftDouble: Result := Double(Value);
    ftExtended: Result := Extended(Value);
  else
    Result := Int64(Value);
  end;
end;

class function TComparer<T>.Default: IComparer<T>;
begin
  Result := TDefaultComparer<T>.Create;
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
begin
  Result := TDelegatedComparerEvents<T>.Create(Comparison);
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
begin
  Result := TDelegatedComparerFunc<T>.Create(Comparison);
end;

function TDefaultComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := CompareByType(Left, Right, TypeInfo(T), SizeOf(T));
end;

constructor TDelegatedComparerEvents<T>.Create(Comparison: TOnComparison<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerEvents<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

constructor TDelegatedComparerFunc<T>.Create(Comparison: TComparisonFunc<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerFunc<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
begin
  Result := TDefaultEqualityComparer<T>.Create;
end;

class function TEqualityComparer<T>.Construct(const Comparison: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerEvents<T>.Create(Comparison, Hasher);
end;

class function TEqualityComparer<T>.Construct(const Comparison: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerFunc<T>.Create(Comparison, Hasher);
end;

function TDefaultEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := EqualByType(Left, Right, TypeInfo(T), SizeOf(T));
end;

function TDefaultEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := HashByType(Value, TypeInfo(T), SizeOf(T));
end;

constructor TDelegatedEqualityComparerEvents<T>.Create(Comparison: TOnEqualityComparison<T>; Hasher: TOnHasher<T>);
begin
  FComparison := Comparison;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerEvents<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FComparison(Left, Right);
end;

function TDelegatedEqualityComparerEvents<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

constructor TDelegatedEqualityComparerFunc<T>.Create(Comparison: TEqualityComparisonFunc<T>; Hasher: THasherFunc<T>);
begin
  FComparison := Comparison;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerFunc<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FComparison(Left, Right);
end;

function TDelegatedEqualityComparerFunc<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

class function TIStringComparer.Ordinal: TIStringComparer;
begin
  Result := TIStringComparer.Create;
end;

function TIStringComparer.Compare(constref Left, Right: string): Integer;
begin
  Result := AnsiCompareText(Left, Right);
end;

function TIStringComparer.Equals(constref Left, Right: string): Boolean;
begin
  Result := AnsiSameText(Left, Right);
end;

function TIStringComparer.GetHashCode(constref Value: string): UInt32;
var
  Folded: string;
begin
  Folded := AnsiUpperCase(Value);
  Result := HashBytes(Pointer(Folded), Length(Folded));
end;

function HashBytes(Bytes: PByte; Count: SizeInt): UInt32;
var
  I: SizeInt;
begin
  Result := 2166136261;
  for I := 0 to Count - 1 do
    Result := UInt32((Result xor Bytes[I]) * UInt64(16777619));
  Result := Result xor (Result shr 15);
end;

function CompareCompound(constref Left, Right; Info: Pointer; Size: SizeInt): Integer;
begin
  case PTypeInfo(Info).Kind of
    tkAString: Result := CompareStr(AnsiString(Left), AnsiString(Right));
    tkSString: Result := CompareStr(ShortString(Left), ShortString(Right));
    tkUString, tkWString: Result := UnicodeCompareStr(UnicodeString(Left), UnicodeString(Right));
    tkFloat: Result := Ord(FloatAt(Left, Info) > FloatAt(Right, Info)) - Ord(FloatAt(Left, Info) < FloatAt(Right,
      Info));
  else
    Result := CompareMemRange(@Left, @Right, Size);
  end;
end;

{ Where it is inlined, only the part for its type remains. }
function CompareByType(constref Left, Right; Info: Pointer; Size: SizeInt): Integer;
var
  A, B: Int64;
begin
  if not (PTypeInfo(Info).Kind in OrdinalKinds) then
    Exit(CompareCompound(Left, Right, Info, Size));
  A := OrdinalAt(@Left, Size, IsSigned(Info));
  B := OrdinalAt(@Right, Size, IsSigned(Info));
  Result := Ord(A > B) - Ord(A < B);
end;

function EqualByType(constref Left, Right; Info: Pointer; Size: SizeInt): Boolean;
begin
  if (PTypeInfo(Info).Kind = tkClass) and (TObject(Left) <> nil) then
    Exit(TObject(Left).Equals(TObject(Right)));
  Result := CompareByType(Left, Right, Info, Size) = 0;
end;

function HashByType(constref Value; Info: Pointer; Size: SizeInt): UInt32;
var
  Number: Double;
  Code: PtrInt;
begin
  case PTypeInfo(Info).Kind of
    tkAString: Result := HashBytes(Pointer(Value), Length(AnsiString(Value)));
    tkSString: Result := HashBytes(@Value, Length(ShortString(Value)) + 1);
    tkUString, tkWString: Result := HashBytes(Pointer(Value), ByteLength(UnicodeString(Value)));
    tkFloat:
      begin
        { Adding zero gives both zeros one pattern. }
        Number := FloatAt(Value, Info) + 0;
        Result := HashBytes(@Number, SizeOf(Number));
      end;
    tkClass:
      begin
        Code := 0;
        if TObject(Value) <> nil then
          Code := TObject(Value).GetHashCode;
        Result := HashBytes(@Code, SizeOf(Code));
      end;
  else
    Result := HashBytes(@Value, Size);
  end;
end;

class function TComparer<T>.Construct(const Comparison: TComparison<T>): IComparer<T>;
begin
  Result := TDelegatedComparer<T>.Create(Comparison);
end;

constructor TDelegatedComparer<T>.Create(const Comparison: TComparison<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

class function TEqualityComparer<T>.Construct(const Comparison: TEqualityComparison<T>;
  const Hasher: THasher<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparer<T>.Create(Comparison, Hasher);
end;

constructor TDelegatedEqualityComparer<T>.Create(const Comparison: TEqualityComparison<T>; const Hasher: THasher<T>);
begin
  FComparison := Comparison;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FComparison(Left, Right);
end;

function TDelegatedEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := UInt32(FHasher(Value));
end;

class function TStringComparer.Ordinal: TStringComparer;
begin
  Result := TStringComparer.Create;
end;

function TStringComparer.Compare(constref Left, Right: string): Integer;
begin
  Result := CompareStr(Left, Right);
end;

function BinaryCompare(Left, Right: Pointer; Size: SizeInt): Integer;
begin
  Result := CompareMemRange(Left, Right, Size);
end;

end.
