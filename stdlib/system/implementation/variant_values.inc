{ Putting values into Variants, and getting them out as any type. }

const
  InvalidVariantCast = 220;
  InvalidVariantOperation = 221;
  IntegerVariants = [varSmallInt, varInteger, varShortInt, varByte, varWord, varLongWord, varInt64, varQWord];
  FirstCustomVariant = $10F;

var
  CustomVariants: TPxxCustomVariants;

function PxxIsCustomVariant(const V: Variant): Boolean;
begin
  Result := (PxxVariantData(V).VType >= FirstCustomVariant) and (PxxVariantData(V).VType <= varTypeMask);
end;

function IsTextVariant(Kind: TVarType): Boolean; inline;
begin
  Result := (Kind = varString) or (Kind = varOleStr) or (Kind = varUString);
end;

{ The bytes of a value of this kind, in an array or behind a reference. }
function VariantValueSize(Kind: TVarType): SizeInt;
begin
  case Kind of
    varShortInt, varByte: Result := 1;
    varSmallInt, varWord, varBoolean: Result := 2;
    varInteger, varLongWord, varSingle, varError: Result := 4;
    varDouble, varCurrency, varDate, varInt64, varQWord: Result := 8;
    varVariant: Result := SizeOf(Variant);
  else
    Result := SizeOf(Pointer);
  end;
end;

{ Does not own what it holds. }
function VariantView(Kind: TVarType; Value: Pointer): TVarData;
begin
  if Kind = varVariant then
    Exit(PVarData(Value)^);
  Result := Default(TVarData);
  Result.VType := Kind;
  Move(Value^, Result.VInt64, VariantValueSize(Kind));
end;

function PxxVariantData(constref V: Variant): TVarData;
begin
  Result := TVarData(V);
  while Result.VType and varByRef <> 0 do
    Result := VariantView(Result.VType and not varByRef, Result.VPointer);
end;

function MakeVariant(Kind: TVarType; const Value): Variant;
var
  View: TVarData;
begin
  View := VariantView(Kind, @Value);
  Result := Variant(View);
end;

function Unassigned: Variant;
begin
  VarClear(Result);
end;

function Null: Variant;
begin
  VarClear(Result);
  TVarData(Result).VType := varNull;
end;

procedure VarClear(var V: Variant);
begin
  Finalize(V);
end;

procedure VarClear(var V: OleVariant);
begin
  Finalize(V);
end;

procedure VarCopy(var Target: Variant; const Source: Variant);
begin
  Target := Source;
end;

function PxxVariantOf(V: ShortInt): Variant;
begin
  Result := MakeVariant(varShortInt, V);
end;

function PxxVariantOf(V: Byte): Variant;
begin
  Result := MakeVariant(varByte, V);
end;

function PxxVariantOf(V: SmallInt): Variant;
begin
  Result := MakeVariant(varSmallInt, V);
end;

function PxxVariantOf(V: Word): Variant;
begin
  Result := MakeVariant(varWord, V);
end;

function PxxVariantOf(V: LongInt): Variant;
begin
  Result := MakeVariant(varInteger, V);
end;

function PxxVariantOf(V: LongWord): Variant;
begin
  Result := MakeVariant(varLongWord, V);
end;

function PxxVariantOf(V: Int64): Variant;
begin
  Result := MakeVariant(varInt64, V);
end;

function PxxVariantOf(V: QWord): Variant;
begin
  Result := MakeVariant(varQWord, V);
end;

function PxxVariantOf(V: Single): Variant;
begin
  Result := MakeVariant(varSingle, V);
end;

function PxxVariantOf(V: Double): Variant;
begin
  Result := MakeVariant(varDouble, V);
end;

function PxxVariantOf(V: Currency): Variant;
begin
  Result := MakeVariant(varCurrency, V);
end;

function PxxVariantOf(const V: RawByteString): Variant;
begin
  Result := MakeVariant(varString, V);
end;

function PxxVariantOf(const V: UnicodeString): Variant;
begin
  Result := MakeVariant(varOleStr, V);
end;

function PxxVariantOf(const V: IUnknown): Variant;
begin
  Result := MakeVariant(varUnknown, V);
end;

function PxxVariantOf(V: Boolean): Variant;
var
  Wide: WordBool;
begin
  Wide := V;
  Result := MakeVariant(varBoolean, Wide);
end;

function PxxVariantOfDate(V: TDateTime): Variant;
begin
  Result := MakeVariant(varDate, V);
end;

{ For a Variant of a kind that has no such value. It returns if nothing is as good as zero. }
procedure RequireNothing(Kind: TVarType);
begin
  if (Kind <> varEmpty) and ((Kind <> varNull) or NullStrictConvert) then
    HandleError(InvalidVariantCast);
end;

function TextIsBoolean(const S: AnsiString; out Value: Boolean): Boolean;
begin
  Value := LowerCase(S) = 'true';
  Result := Value or (LowerCase(S) = 'false');
end;

function PxxVariantToInt64(const V: Variant): Int64;
var
  Data: TVarData;
  Code: SizeInt;
begin
  Data := PxxVariantData(V);
  case Data.VType of
    varSmallInt: Result := Data.VSmallInt;
    varInteger, varError: Result := Data.VInteger;
    varShortInt: Result := Data.VShortInt;
    varByte: Result := Data.VByte;
    varWord: Result := Data.VWord;
    varLongWord: Result := Data.VLongWord;
    varInt64, varQWord: Result := Data.VInt64;
    varBoolean: Result := -Ord(Boolean(Data.VBoolean));
    varCurrency: Result := Round(Data.VCurrency);
    FirstCustomVariant..varTypeMask: Result := CustomVariants.Cast(V, varInt64);
    varString, varOleStr, varUString:
      begin
        Val(PxxVariantToAnsi(V), Result, Code);
        if Code <> 0 then
          HandleError(InvalidVariantCast);
      end;
  else
    Result := Round(PxxVariantToReal(V));
  end;
end;

function PxxVariantToQWord(const V: Variant): QWord;
var
  Code: SizeInt;
begin
  if not IsTextVariant(PxxVariantData(V).VType) then
    Exit(QWord(PxxVariantToInt64(V)));
  Val(PxxVariantToAnsi(V), Result, Code);
  if Code <> 0 then
    HandleError(InvalidVariantCast);
end;

function PxxVariantToReal(const V: Variant): Double;
var
  Data: TVarData;
  Code: SizeInt;
begin
  Data := PxxVariantData(V);
  Result := 0;
  case Data.VType of
    varSingle: Result := Data.VSingle;
    varDouble, varDate: Result := Data.VDouble;
    varCurrency: Result := Data.VCurrency;
    varQWord: Result := Data.VQWord;
    FirstCustomVariant..varTypeMask: Result := CustomVariants.Cast(V, varDouble);
    varSmallInt, varInteger, varBoolean, varShortInt..varInt64: Result := PxxVariantToInt64(V);
    varString, varOleStr, varUString:
      begin
        Val(PxxVariantToAnsi(V), Result, Code);
        if Code <> 0 then
          HandleError(InvalidVariantCast);
      end;
  else
    RequireNothing(Data.VType);
  end;
end;

function PxxVariantToCurrency(const V: Variant): Currency;
var
  Data: TVarData;
begin
  Data := PxxVariantData(V);
  if Data.VType = varCurrency then
    Result := Data.VCurrency
  else if Data.VType in IntegerVariants then
    Result := PxxVariantToInt64(V)
  else
    Result := PxxVariantToReal(V);
end;

function PxxVariantToDate(const V: Variant): TDateTime;
begin
  if not IsTextVariant(PxxVariantData(V).VType) or not Assigned(PxxTextToDateProc)
    or not PxxTextToDateProc(PxxVariantToAnsi(V), Result) then
    Result := PxxVariantToReal(V);
end;

function PxxVariantToBoolean(const V: Variant): Boolean;
begin
  if not IsTextVariant(PxxVariantData(V).VType) or not TextIsBoolean(PxxVariantToAnsi(V), Result) then
    Result := PxxVariantToReal(V) <> 0;
end;

function WithoutTrailingZeros(const S: ShortString): ShortString;
begin
  Result := S;
  while (Pos('.', Result) > 0) and (Result[Length(Result)] in ['0', '.']) do
    SetLength(Result, Length(Result) - 1);
end;

{ At most Digits significant digits, with an exponent only where the number is very large or small. }
function GeneralText(V: Double; Digits: SizeInt): ShortString;
const
  { The sign, the point and "E+000". }
  Frame = 7;
var
  Mark, Exponent, Code: SizeInt;
  Suffix: ShortString;
begin
  Str(V: Digits + Frame, Result);
  while Result[1] = ' ' do
    Delete(Result, 1, 1);
  Mark := Pos('E', Result);
  if Mark = 0 then
    Exit;
  Val(Copy(Result, Mark + 1), Exponent, Code);
  if (Exponent >= Digits) or (Exponent < -5) then
  begin
    Str(Exponent, Suffix);
    Exit(WithoutTrailingZeros(Copy(Result, 1, Mark - 1)) + 'E' + Suffix);
  end;
  Str(V: 0: Digits - 1 - Exponent, Result);
  Result := WithoutTrailingZeros(Result);
end;

function PxxVariantToAnsi(const V: Variant): AnsiString;
const
  Truth: array[Boolean] of string[5] = ('False', 'True');
var
  Data: TVarData;
begin
  Data := PxxVariantData(V);
  case Data.VType of
    varString: Result := AnsiString(Data.VString);
    varOleStr, varUString: Result := AnsiString(UnicodeString(Data.VUString));
    varBoolean: Result := Truth[Boolean(Data.VBoolean)];
    varSingle: Result := GeneralText(Data.VSingle, 10);
    varDouble, varDate:
      if (Data.VType = varDate) and Assigned(PxxDateToTextProc) then
        Result := PxxDateToTextProc(Data.VDate)
      else
        Result := GeneralText(Data.VDouble, 15);
    varCurrency: Result := WithoutTrailingZeros(PxxStr(Data.VCurrency, 0, 4));
    varQWord: Str(Data.VQWord, Result);
    FirstCustomVariant..varTypeMask: Result := CustomVariants.Cast(V, varString);
    varSmallInt, varInteger, varShortInt..varInt64: Str(PxxVariantToInt64(V), Result);
  else
    RequireNothing(Data.VType);
    Result := '';
  end;
end;

function PxxVariantToUnicode(const V: Variant): UnicodeString;
var
  Data: TVarData;
begin
  Data := PxxVariantData(V);
  if (Data.VType = varOleStr) or (Data.VType = varUString) then
    Result := UnicodeString(Data.VUString)
  else
    Result := UnicodeString(PxxVariantToAnsi(V));
end;

function PxxVariantToChar(const V: Variant): Char;
begin
  Result := PChar(PxxVariantToAnsi(V))^;
end;

function PxxVariantToWideChar(const V: Variant): WideChar;
begin
  Result := PWideChar(PxxVariantToUnicode(V))^;
end;

function PxxVariantToInterface(const V: Variant): IUnknown;
var
  Data: TVarData;
begin
  Data := PxxVariantData(V);
  if (Data.VType = varUnknown) or (Data.VType = varDispatch) then
    Exit(IUnknown(Data.VUnknown));
  RequireNothing(Data.VType);
  Result := nil;
end;

function VariantAs(const V: Variant; Kind: TVarType): Variant;
var
  Whole: Int64;
begin
  if (Kind = varVariant) or (Kind = TVarData(V).VType) then
    Exit(V);
  if PxxIsCustomVariant(V) or (Kind >= FirstCustomVariant) and Assigned(CustomVariants.Cast) then
    Exit(CustomVariants.Cast(V, Kind));
  case Kind of
    varEmpty: Result := Unassigned;
    varNull: Result := Null;
    varSmallInt, varInteger, varError, varShortInt..varInt64:
      begin
        Whole := PxxVariantToInt64(V);
        Result := MakeVariant(Kind, Whole);
      end;
    varQWord: Result := PxxVariantToQWord(V);
    varSingle: Result := Single(PxxVariantToReal(V));
    varDouble: Result := PxxVariantToReal(V);
    varCurrency: Result := PxxVariantToCurrency(V);
    varDate: Result := PxxVariantToDate(V);
    varBoolean: Result := PxxVariantToBoolean(V);
    varString: Result := PxxVariantToAnsi(V);
    varOleStr, varUString: Result := PxxVariantToUnicode(V);
    varUnknown, varDispatch: Result := PxxVariantToInterface(V);
  else
    HandleError(InvalidVariantCast);
  end;
  TVarData(Result).VType := Kind;
end;

procedure VarCast(var Target: Variant; const Source: Variant; Kind: LongInt);
begin
  Target := VariantAs(Source, Kind);
end;
