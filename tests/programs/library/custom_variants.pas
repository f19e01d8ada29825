program CustomVariants;

uses
  SysUtils, Variants;

type
  { A length in millimetres, on the heap so that a lost copy or release shows. }
  TLengthType = class(TInvokeableVariantType)
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Target: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    procedure Cast(var Target: TVarData; const Source: TVarData); override;
    procedure CastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp); override;
    function CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean; override;
    function GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean; override;
    function SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean; override;
    function DoFunction(var Target: TVarData; const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; override;
  end;

var
  LengthType: TLengthType;

procedure Store(var V: TVarData; Value: Integer);
begin
  V.VType := LengthType.VarType;
  New(PInteger(V.VPointer));
  PInteger(V.VPointer)^ := Value;
end;

function Held(const V: TVarData): Integer;
begin
  Result := PInteger(V.VPointer)^;
end;

procedure TLengthType.Clear(var V: TVarData);
begin
  Dispose(PInteger(V.VPointer));
  V.VType := varEmpty;
end;

procedure TLengthType.Copy(var Target: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Store(Target, Held(Source));
end;

procedure TLengthType.Cast(var Target: TVarData; const Source: TVarData);
begin
  Store(Target, Variant(Source));
end;

procedure TLengthType.CastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType);
begin
  Variant(Target) := VarAsType(IntToStr(Held(Source)) + 'mm', Kind);
end;

procedure TLengthType.BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp);
begin
  if Op <> opAdd then
    RaiseInvalidOp;
  Inc(PInteger(Left.VPointer)^, Held(Right));
end;

function TLengthType.CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean;
begin
  Result := (Op = opCmpLt) and (Held(Left) < Held(Right)) or (Op = opCmpEq) and (Held(Left) = Held(Right));
end;

function TLengthType.GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Result := SameText(Name, 'Centimetres');
  Variant(Target) := Held(V) div 10;
end;

function TLengthType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  Result := SameText(Name, 'Centimetres');
  PInteger(V.VPointer)^ := 10 * Integer(Variant(Value));
end;

function TLengthType.DoFunction(var Target: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := SameText(Name, 'Times');
  if Result then
    Variant(Target) := Held(V) * Integer(Variant(Arguments[0]));
end;

procedure UseLengths;
var
  A, B: Variant;
begin
  Store(TVarData(A), 25);
  B := A;
  B := B + A;
  WriteLn(VarToStr(A), ' ', VarToStr(B), ' ', A < B, ' ', A = B, ' ', VarIsCustom(A));
  A.Centimetres := 7;
  WriteLn(VarToStr(A), ' ', Integer(B.Centimetres), ' ', Integer(A.Times(3)));
  try
    B := A * A;
  except
    on Raised: EVariantError do
      WriteLn(Raised.ClassName);
  end;
end;

begin
  LengthType := TLengthType.Create;
  UseLengths;
  LengthType.Free;
  WriteLn(Null = Null, ' ', Null < 1, ' ', Null > 1, ' ', VarIsEmptyParam(EmptyParam));
  NullEqualityRule := ncrStrict;
  WriteLn(Null = Null);
end.
