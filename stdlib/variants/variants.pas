{ Questions about Variants, and arrays of them. Conversions and operators work without this unit. }
unit Variants;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

type
  EVariantTypeCastError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantInvalidNullOpError = class(EVariantInvalidOpError);
  EVariantBadIndexError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantOverflowError = class(EVariantError);
  EVariantRangeCheckError = class(EVariantOverflowError);
  EVariantArrayCreateError = class(EVariantError);
  EVariantArrayLockedError = class(EVariantError);
  EVariantDispatchError = class(EVariantError);
  EVariantNotAnArrayError = class(EVariantError);
  EVariantNotImplError = class(EVariantError);
  TNullCompareRule = System.TNullCompareRule;
  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt, varByte, varWord, varLongWord, varInt64, varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency];

var
  NullMagnitudeRule: TNullCompareRule absolute PxxNullRules[False];
  NullEqualityRule: TNullCompareRule absolute PxxNullRules[True];
  NullStrictConvert: Boolean absolute System.NullStrictConvert;
  { What VarToStr gives for Null. }
  NullAsStringValue: string;
  EmptyParam: OleVariant;

{$I interface/custom_types.inc}

function Unassigned: Variant;
function Null: Variant;
function VarType(const V: Variant): TVarType;
function VarTypeAsText(const Kind: TVarType): string;
function VarAsType(const V: Variant; Kind: TVarType): Variant;
function VarIsType(const V: Variant; Kind: TVarType): Boolean;
function VarIsType(const V: Variant; const Kinds: array of TVarType): Boolean;
function VarIsByRef(const V: Variant): Boolean;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;

function VarToStr(const V: Variant): string;
function VarToStrDef(const V: Variant; const Default: string): string;
function VarToWideStr(const V: Variant): WideString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(const Date: TDateTime): Variant;
function VarSameValue(const A, B: Variant): Boolean;
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarInRange(const V, Least, Greatest: Variant): Boolean;
function VarEnsureRange(const V, Least, Greatest: Variant): Variant;

{ Bounds holds the lowest and the highest index of each dimension. }
function VarArrayCreate(const Bounds: array of SizeInt; Element: TVarType): Variant;
function VarArrayOf(const Values: array of Variant): Variant;
function VarIsArray(const V: Variant): Boolean;
function VarArrayDimCount(const V: Variant): LongInt;
{ Dimensions count from 1. }
function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayLock(const V: Variant): Pointer;
procedure VarArrayUnlock(const V: Variant);
function VarTypeDeRef(const V: Variant): TVarType;
function FindVarData(const V: Variant): PVarData;
function VarIsCustom(const V: Variant): Boolean;
function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
function VarAsError(Code: HResult): Variant;
function VarIsError(const V: Variant): Boolean;
function VarIsError(const V: Variant; out Code: HResult): Boolean;
function VarIsEmptyParam(const V: Variant): Boolean;
procedure VarCheckEmpty(const V: Variant);
procedure VarClear(var V: Variant);
procedure VarClear(var V: OleVariant);
procedure VarCopyNoInd(var Target: Variant; const Source: Variant);
function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean;
function VarSupports(const V: Variant; const IID: TGuid): Boolean;
function VarIsArray(const V: Variant; ResolveByRef: Boolean): Boolean;
function VarTypeIsValidArrayType(Kind: TVarType): Boolean;
function VarTypeIsValidElementType(Kind: TVarType): Boolean;
function VarArrayAsPSafeArray(const V: Variant): PVarArray;
{ A Variant that refers to the array in V, and does not own it. }
function VarArrayRef(const V: Variant): Variant;
procedure VarCastError;
procedure VarCastError(Source, Target: TVarType);
procedure VarInvalidOp;
function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean = True): Variant;
procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);

implementation

uses
  SysConst, TypInfo;

const
  ParameterNotFound = HResult($80020004);

{$I implementation/custom_types.inc}

function Unassigned: Variant;
begin
  Result := System.Unassigned;
end;

function Null: Variant;
begin
  Result := System.Null;
end;

function VarType(const V: Variant): TVarType;
begin
  Result := TVarData(V).VType;
end;

function VarTypeAsText(const Kind: TVarType): string;
const
  Names: array[varEmpty..varQWord] of string = ('Empty', 'Null', 'Smallint', 'Integer', 'Single', 'Double', 'Currency',
    'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown', 'Decimal', '???', 'ShortInt', 'Byte', 'Word',
    'DWord', 'Int64', 'QWord');
begin
  case Kind and varTypeMask of
    varEmpty..varQWord: Result := Names[Kind and varTypeMask];
    varString: Result := 'String';
    varAny: Result := 'Any';
    varUString: Result := 'UnicodeString';
  else
    Result := '$' + IntToHex(Kind and varTypeMask, 4);
  end;
  if Kind and varArray <> 0 then
    Result := 'Array of ' + Result;
  if Kind and varByRef <> 0 then
    Result := 'Ref to ' + Result;
end;

function VarAsType(const V: Variant; Kind: TVarType): Variant;
begin
  VarCast(Result, V, Kind);
end;

function VarIsType(const V: Variant; Kind: TVarType): Boolean;
begin
  Result := PxxVariantData(V).VType and varTypeMask = Kind;
end;

function VarIsType(const V: Variant; const Kinds: array of TVarType): Boolean;
var
  Kind: TVarType;
begin
  for Kind in Kinds do
    if VarIsType(V, Kind) then
      Exit(True);
  Result := False;
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := VarType(V) and varByRef <> 0;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType = varEmpty;
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType = varNull;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  if VarIsCustom(V) then
    Exit(HandlerOf(V).IsClear(PxxVariantData(V)));
  with PxxVariantData(V) do
    Result := (VType = varEmpty) or (VType in [varDispatch, varUnknown]) and (VUnknown = nil);
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := not VarIsArray(V) and VarIsType(V, [varString, varOleStr, varUString]);
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType = varBoolean;
end;

function VarToStr(const V: Variant): string;
begin
  Result := VarToStrDef(V, NullAsStringValue);
end;

function VarToStrDef(const V: Variant; const Default: string): string;
begin
  if VarIsNull(V) then
    Result := Default
  else
    Result := V;
end;

function VarToWideStr(const V: Variant): WideString;
begin
  Result := VarToUnicodeStr(V);
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  if VarIsNull(V) then
    Result := ''
  else
    Result := V;
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  Result := V;
end;

function VarFromDateTime(const Date: TDateTime): Variant;
begin
  Result := Date;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := A = B;
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
begin
  if A = B then
    Result := vrEqual
  else if A < B then
    Result := vrLessThan
  else if A > B then
    Result := vrGreaterThan
  else
    Result := vrNotEqual;
end;

function VarInRange(const V, Least, Greatest: Variant): Boolean;
begin
  Result := (V >= Least) and (V <= Greatest);
end;

function VarEnsureRange(const V, Least, Greatest: Variant): Variant;
begin
  if V < Least then
    Result := Least
  else if V > Greatest then
    Result := Greatest
  else
    Result := V;
end;

function VarArrayCreate(const Bounds: array of SizeInt; Element: TVarType): Variant;
begin
  Result := PxxVariantArray(Bounds, Element);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  Made: Variant;
  Index: LongInt;
begin
  Made := VarArrayCreate([0, High(Values)], varVariant);
  for Index := 0 to High(Values) do
    Made[Index] := Values[Index];
  Result := Made;
end;

function VarIsArray(const V: Variant): Boolean;
begin
  Result := PxxVariantData(V).VType and varArray <> 0;
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  if VarIsArray(V) then
    Result := PxxArrayInVariant(V)^.DimCount
  else
    Result := 0;
end;

function BoundOf(const V: Variant; Dimension: LongInt): TVarArrayBound;
begin
  if (Dimension < 1) or (Dimension > PxxArrayInVariant(V)^.DimCount) then
    raise EVariantBadIndexError.Create(SVarArrayBounds);
  Result := PxxArrayInVariant(V)^.Bounds[Dimension - 1];
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := BoundOf(V, Dimension).LowBound;
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  with BoundOf(V, Dimension) do
    Result := LowBound + ElementCount - 1;
end;

function VarArrayLock(const V: Variant): Pointer;
begin
  Inc(PxxArrayInVariant(V)^.LockCount);
  Result := PxxArrayInVariant(V)^.Data;
end;

procedure VarArrayUnlock(const V: Variant);
begin
  Dec(PxxArrayInVariant(V)^.LockCount);
end;

function DateToText(Date: TDateTime): AnsiString;
begin
  Result := DateTimeToStr(Date);
end;

function TextToDate(const S: AnsiString; out Date: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Date);
end;

function VarTypeDeRef(const V: Variant): TVarType;
begin
  Result := PxxVariantData(V).VType;
end;

function FindVarData(const V: Variant): PVarData;
begin
  Result := @V;
  while Result^.VType = varVariant or varByRef do
    Result := Result^.VPointer;
end;

function VarIsCustom(const V: Variant): Boolean;
begin
  Result := PxxIsCustomVariant(V);
end;

function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
begin
  Result := VarToUnicodeStrDef(V, Default);
end;

function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
begin
  Result := Default;
  if not VarIsNull(V) then
    Result := V;
end;

function VarAsError(Code: HResult): Variant;
begin
  Result := VarAsType(Code, varError);
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) = varError;
end;

function VarIsError(const V: Variant; out Code: HResult): Boolean;
begin
  Result := VarIsError(V);
  Code := PxxVariantData(V).VError;
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (PxxVariantData(V).VError = ParameterNotFound);
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then
    raise EVariantError.Create('Variant is empty');
end;

procedure VarClear(var V: Variant);
begin
  System.VarClear(V);
end;

procedure VarClear(var V: OleVariant);
begin
  System.VarClear(V);
end;

procedure VarCopyNoInd(var Target: Variant; const Source: Variant);
var
  Data: TVarData;
begin
  Data := PxxVariantData(Source);
  Target := Variant(Data);
end;

function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean;
begin
  Result := (VarTypeDeRef(V) in [varUnknown, varDispatch]) and Supports(IUnknown(V), IID, Intf);
end;

function VarSupports(const V: Variant; const IID: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := VarSupports(V, IID, Found);
end;

function VarIsArray(const V: Variant; ResolveByRef: Boolean): Boolean;
begin
  Result := VarIsArray(V) and (ResolveByRef or (VarType(V) and varArray <> 0));
end;

function VarTypeIsValidArrayType(Kind: TVarType): Boolean;
begin
  Result := Kind in [varSmallInt..varUnknown, varShortInt..varQWord];
end;

function VarTypeIsValidElementType(Kind: TVarType): Boolean;
begin
  Result := Kind and varTypeMask in [varEmpty..varUnknown, varShortInt..varInt64];
end;

function VarArrayAsPSafeArray(const V: Variant): PVarArray;
begin
  Result := PxxArrayInVariant(V);
end;

function VarArrayRef(const V: Variant): Variant;
begin
  PxxArrayInVariant(V);
  VarClear(Result);
  TVarData(Result) := TVarData(V);
  if TVarData(V).VType and varByRef = 0 then
  begin
    TVarData(Result).VType := TVarData(V).VType or varByRef;
    TVarData(Result).VPointer := @TVarData(V).VArray;
  end;
end;

procedure VarCastError;
begin
  Error(reVarTypeCast);
end;

procedure VarCastError(Source, Target: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt('Could not convert variant of type (%s) into type (%s)', [VarTypeAsText(Source),
    VarTypeAsText(Target)]);
end;

procedure VarInvalidOp;
begin
  Error(reVarInvalidOp);
end;

function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean): Variant;
begin
  Result := TypInfo.GetPropValue(Instance, Name, PreferStrings);
end;

procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
begin
  TypInfo.SetPropValue(Instance, Name, Value);
end;

initialization
  PxxDateToTextProc := @DateToText;
  PxxTextToDateProc := @TextToDate;
  EmptyParam := VarAsError(ParameterNotFound);
  PxxVariantErrors[220] := EVariantTypeCastError;
  PxxVariantErrors[221] := EVariantInvalidOpError;
  PxxVariantErrors[222] := EVariantDispatchError;
  PxxVariantErrors[223] := EVariantArrayCreateError;
  PxxVariantErrors[224] := EVariantInvalidArgError;
  PxxVariantErrors[225] := EVariantBadIndexError;
end.
