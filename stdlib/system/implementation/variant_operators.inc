{ Operators on Variants. The operands meet in the first of these kinds that either has. }

type
  TCommonKind = (ckOther, ckNull, ckDate, ckCurrency, ckReal, ckInteger, ckBoolean, ckWide, ckText, ckEmpty);

function KindOfVariant(const V: Variant): TCommonKind;
begin
  case PxxVariantData(V).VType of
    varEmpty: Result := ckEmpty;
    varNull: Result := ckNull;
    varSmallInt, varInteger, varShortInt..varQWord: Result := ckInteger;
    varSingle, varDouble: Result := ckReal;
    varCurrency: Result := ckCurrency;
    varDate: Result := ckDate;
    varBoolean: Result := ckBoolean;
    varString: Result := ckText;
    varOleStr, varUString: Result := ckWide;
  else
    Result := ckOther;
  end;
end;

function CommonKind(const A, B: Variant): TCommonKind;
begin
  Result := KindOfVariant(A);
  if KindOfVariant(B) < Result then
    Result := KindOfVariant(B);
  { Text that meets a number may have a fraction. }
  if (Result = ckInteger) and ([KindOfVariant(A), KindOfVariant(B)] * [ckText, ckWide] <> []) then
    Result := ckReal;
  if Result = ckOther then
    HandleError(InvalidVariantOperation);
end;

function IsWideInteger(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType in [varLongWord, varInt64, varQWord];
end;

function IntegerVariant(Value: Int64; StaysWide: Boolean): Variant;
begin
  if StaysWide or (Value <> LongInt(Value)) then
    Result := Value
  else
    Result := LongInt(Value);
end;

function RealOperation(A, B: Double; Op: TVarOp): Double;
begin
  case Op of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opDivide: Result := A / B;
  else
    if (A < 0) and (Frac(B) <> 0) then
      HandleError(InvalidVariantOperation);
    Result := PxxRealPower(A, B);
  end;
end;

function IntegerOperation(const Left, Right: Variant; Op: TVarOp): Variant;
const
  Limit = 9.2E18;
var
  A, B, Whole: Int64;
  IsWide: Boolean;
begin
  A := Left;
  B := Right;
  IsWide := IsWideInteger(Left) or IsWideInteger(Right);
  if (Op in [opAdd, opSubtract, opMultiply, opPower]) and (Abs(RealOperation(A, B, Op)) > Limit)
    or (Op = opPower) and (B < 0) then
    Exit(RealOperation(A, B, Op));
  case Op of
    opAdd: Whole := A + B;
    opSubtract: Whole := A - B;
    opMultiply: Whole := A * B;
    opIntDivide: Whole := A div B;
    opModulus: Whole := A mod B;
    opShiftLeft: if IsWide then Whole := A shl B else Whole := LongInt(A) shl B;
    opShiftRight: if IsWide then Whole := A shr B else Whole := LongInt(A) shr B;
    opAnd: Whole := A and B;
    opOr: Whole := A or B;
    opXor: Whole := A xor B;
  else
    Whole := Round(RealOperation(A, B, Op));
  end;
  Result := IntegerVariant(Whole, IsWide);
end;

{ Null is an unknown truth: it decides nothing that the other operand decides alone. }
function LogicalOperation(const A, B: Variant; Op: TVarOp): Variant;
begin
  if KindOfVariant(A) = ckNull then
  begin
    if (Op <> opXor) and (KindOfVariant(B) = ckBoolean) and (Boolean(B) = (Op = opOr)) then
      Exit(B);
    Exit(Null);
  end;
  if KindOfVariant(B) = ckNull then
    Exit(LogicalOperation(B, A, Op));
  case Op of
    opAnd: Result := Boolean(A) and Boolean(B);
    opOr: Result := Boolean(A) or Boolean(B);
  else
    Result := Boolean(A) xor Boolean(B);
  end;
end;

function CurrencyOperation(A, B: Currency; Op: TVarOp): Currency;
begin
  case Op of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
  else
    Result := A / B;
  end;
end;

function PxxVariantOperate(const A, B: Variant; Op: TVarOp): Variant;
var
  Kind: TCommonKind;
begin
  if PxxIsCustomVariant(A) or PxxIsCustomVariant(B) then
    Exit(CustomVariants.Operate(A, B, Op));
  Kind := CommonKind(A, B);
  if (Op in [opAnd, opOr, opXor]) and (Kind in [ckNull, ckBoolean]) then
    Result := LogicalOperation(A, B, Op)
  else if Kind = ckNull then
    Result := Null
  else if (Op = opAdd) and (Kind = ckText) then
    Result := AnsiString(A) + AnsiString(B)
  else if (Op = opAdd) and (Kind = ckWide) then
    Result := UnicodeString(A) + UnicodeString(B)
  else if (Op in [opIntDivide..opXor]) or (Op <> opDivide) and (Kind in [ckInteger, ckBoolean, ckEmpty]) then
    Result := IntegerOperation(A, B, Op)
  else if (Kind = ckCurrency) and (Op <> opPower) then
    Result := CurrencyOperation(A, B, Op)
  else if (Kind = ckDate) and (Op in [opAdd, opSubtract]) then
    Result := TDateTime(RealOperation(TDateTime(A), TDateTime(B), Op))
  else
    Result := RealOperation(A, B, Op);
end;

function IntegerOrder(const A, B: Variant): SizeInt;
var
  HugeA, HugeB: Boolean;
begin
  HugeA := (PxxVariantData(A).VType = varQWord) and (Int64(A) < 0);
  HugeB := (PxxVariantData(B).VType = varQWord) and (Int64(B) < 0);
  if HugeA <> HugeB then
    Result := Ord(HugeA) - Ord(HugeB)
  else
    Result := Ord(Int64(A) > Int64(B)) - Ord(Int64(A) < Int64(B));
end;

function PxxVariantCompare(const A, B: Variant; Op: TVarOp): Boolean;
var
  Order: SizeInt;
begin
  if ckNull in [KindOfVariant(A), KindOfVariant(B)] then
    case PxxNullRules[Op in [opCmpEq, opCmpNe]] of
      ncrError: HandleError(InvalidVariantOperation);
      ncrStrict: Exit(False);
    else
      if not (Op in [opCmpEq, opCmpNe]) then
        Exit(PxxVariantCompare(KindOfVariant(A) <> ckNull, KindOfVariant(B) <> ckNull, Op));
    end;
  if [KindOfVariant(A), KindOfVariant(B)] * [ckNull, ckEmpty] <> [] then
  begin
    if KindOfVariant(A) <> KindOfVariant(B) then
      Exit(Op = opCmpNe);
    Order := 0;
  end
  else if PxxIsCustomVariant(A) or PxxIsCustomVariant(B) then
    Exit(CustomVariants.Operate(A, B, Op))
  else
    case CommonKind(A, B) of
      ckText: Order := PxxCompare(AnsiString(A), AnsiString(B));
      ckWide: Order := PxxCompare(UnicodeString(A), UnicodeString(B));
      ckBoolean: Order := Ord(Boolean(A)) - Ord(Boolean(B));
      ckInteger: Order := IntegerOrder(A, B);
      ckCurrency: Order := Ord(Currency(A) > Currency(B)) - Ord(Currency(A) < Currency(B));
      ckDate: Order := Ord(TDateTime(A) > TDateTime(B)) - Ord(TDateTime(A) < TDateTime(B));
    else
      Order := Ord(Double(A) > Double(B)) - Ord(Double(A) < Double(B));
    end;
  case Op of
    opCmpEq: Result := Order = 0;
    opCmpNe: Result := Order <> 0;
    opCmpLt: Result := Order < 0;
    opCmpLe: Result := Order <= 0;
    opCmpGt: Result := Order > 0;
  else
    Result := Order >= 0;
  end;
end;

function VariantsEqual(constref A, B: Variant): Boolean; public name 'pxx_variants_equal';
begin
  Result := A = B;
end;

function PxxVariantNegate(const V: Variant): Variant;
begin
  if PxxIsCustomVariant(V) then
    Exit(CustomVariants.Operate(V, V, opNegate));
  Result := 0 - V;
end;

function PxxVariantNot(const V: Variant): Variant;
var
  Truth: Boolean;
begin
  if PxxIsCustomVariant(V) then
    Result := CustomVariants.Operate(V, V, opNot)
  else if KindOfVariant(V) = ckNull then
    Result := Null
  else if KindOfVariant(V) = ckBoolean then
    Result := not Boolean(V)
  else if (KindOfVariant(V) in [ckText, ckWide]) and TextIsBoolean(V, Truth) then
    Result := not Truth
  else
    Result := IntegerVariant(not Int64(V), IsWideInteger(V));
end;
