{ Variants: their layout, and what the compiler calls for their conversions and operators. }

const
  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varUInt64 = varQWord;
  varWord64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  TVarType = Word;
  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus, opShiftLeft, opShiftRight, opAnd, opOr,
    opXor, opCompare, opNegate, opNot, opCmpEq, opCmpNe, opCmpLt, opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;

  TVarArrayBoundArray = array[0..63] of TVarArrayBound;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayCoorArray = array[0..63] of LongInt;
  PVarArrayCoorArray = ^TVarArrayCoorArray;

  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    Data: Pointer;
    { Only DimCount of them exist. The last index varies fastest. }
    Bounds: TVarArrayBoundArray;
  end;

  PVarData = ^TVarData;
  TVarData = record
    VType: TVarType;
    Res1, Res2, Res3: Word;
    case TVarType of
      varSmallInt: (VSmallInt: SmallInt);
      varInteger: (VInteger: LongInt);
      varSingle: (VSingle: Single);
      varDouble: (VDouble: Double);
      varCurrency: (VCurrency: Currency);
      varDate: (VDate: TDateTime);
      varOleStr: (VOleStr: PWideChar);
      varDispatch: (VDispatch: Pointer);
      varError: (VError: LongInt);
      varBoolean: (VBoolean: WordBool);
      varUnknown: (VUnknown: Pointer);
      varShortInt: (VShortInt: ShortInt);
      varByte: (VByte: Byte);
      varWord: (VWord: Word);
      varLongWord: (VLongWord: LongWord);
      varInt64: (VInt64: Int64);
      varQWord: (VQWord: QWord);
      varString: (VString: Pointer);
      varAny: (VAny: Pointer);
      varUString: (VUString: Pointer);
      varArray: (VArray: PVarArray);
      varByRef: (VPointer: Pointer);
      varRecord: (VRecord, PRecInfo: Pointer);
      varWord64 + 1: (VBytes: array[0..2 * SizeOf(Pointer) - 1] of Byte);
      varWord64 + 2: (VWords: array[0..SizeOf(Pointer) - 1] of Word);
      varWord64 + 3: (VLongs: array[0..SizeOf(Pointer) div 2 - 1] of LongInt);
  end;

  { Whether comparing with Null is an error, is never true, or takes Null for the least value. }
  TNullCompareRule = (ncrError, ncrStrict, ncrLoose);
  TPxxMemberUse = (muRead, muWrite, muCall);

  { What unit Variants does for the kinds that programs define. }
  TPxxCustomVariants = record
    Retain, Release: procedure(var V: TVarData);
    Cast: function(const V: Variant; Kind: TVarType): Variant;
    { Also for comparisons, and for the operators that take only A. }
    Operate: function(const A, B: Variant; Op: TVarOp): Variant;
    UseMember: function(var V: Variant; const Name: AnsiString; const Arguments: array of Variant;
      Use: TPxxMemberUse): Variant;
  end;

var
  { Whether converting Null to a number or a string is an error, rather than 0 or empty. }
  NullStrictConvert: Boolean = True;
  { For ordering, and for equality. }
  PxxNullRules: array[Boolean] of TNullCompareRule = (ncrLoose, ncrLoose);
  { Unit Variants sets these, so that dates read and print as SysUtils has them. }
  PxxDateToTextProc: function(Date: TDateTime): AnsiString;
  PxxTextToDateProc: function(const S: AnsiString; out Date: TDateTime): Boolean;

function Unassigned: Variant;
function Null: Variant;
procedure VarClear(var V: Variant);
procedure VarClear(var V: OleVariant);
procedure VarCast(var Target: Variant; const Source: Variant; Kind: LongInt);
procedure VarCopy(var Target: Variant; const Source: Variant);
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;

{ The value itself, past any references. }
function PxxVariantData(constref V: Variant): TVarData;
function PxxVariantOf(V: ShortInt): Variant;
function PxxVariantOf(V: Byte): Variant;
function PxxVariantOf(V: SmallInt): Variant;
function PxxVariantOf(V: Word): Variant;
function PxxVariantOf(V: LongInt): Variant;
function PxxVariantOf(V: LongWord): Variant;
function PxxVariantOf(V: Int64): Variant;
function PxxVariantOf(V: QWord): Variant;
function PxxVariantOf(V: Boolean): Variant;
function PxxVariantOf(V: Single): Variant;
function PxxVariantOf(V: Double): Variant;
function PxxVariantOf(V: Currency): Variant;
function PxxVariantOf(const V: RawByteString): Variant;
function PxxVariantOf(const V: UnicodeString): Variant;
function PxxVariantOf(const V: IUnknown): Variant;
function PxxVariantOfDate(V: TDateTime): Variant;
function PxxVariantToInt64(const V: Variant): Int64;
function PxxVariantToQWord(const V: Variant): QWord;
function PxxVariantToBoolean(const V: Variant): Boolean;
function PxxVariantToReal(const V: Variant): Double;
function PxxVariantToCurrency(const V: Variant): Currency;
function PxxVariantToDate(const V: Variant): TDateTime;
function PxxVariantToAnsi(const V: Variant): AnsiString;
function PxxVariantToUnicode(const V: Variant): UnicodeString;
function PxxVariantToChar(const V: Variant): Char;
function PxxVariantToWideChar(const V: Variant): WideChar;
function PxxVariantToInterface(const V: Variant): IUnknown;

var
  { Set by PxxVariantPower. }
  PxxRealPower: function(Base, Exponent: Double): Double;

function PxxVariantOperate(const A, B: Variant; Op: TVarOp): Variant;
function PxxVariantPower(const A, B: Variant): Variant; external name 'pxx_elementary_variant_power';
function PxxVariantCompare(const A, B: Variant; Op: TVarOp): Boolean;
function PxxVariantNegate(const V: Variant): Variant;
function PxxVariantNot(const V: Variant): Variant;

{ Bounds holds the lowest and the highest index of each dimension. }
function PxxVariantArray(const Bounds: array of SizeInt; Element: TVarType): Variant;
{ It is an error if the Variant holds no array. }
function PxxArrayInVariant(const V: Variant): PVarArray;
{ For dynamic arrays: one dimension, counted from 0. Sample shows the kind of the elements. }
function PxxVariantVector(Length: SizeInt; const Sample: Variant): Variant;
{ Makes one array of a vector whose elements are arrays of one shape. }
function PxxJoinedVectors(const V: Variant): Variant;
function PxxVectorLength(const V: Variant): SizeInt;
function PxxVectorElement(const V: Variant; Index: LongInt): Variant;
procedure PxxSetVectorElement(var V: Variant; const Value: Variant; Index: LongInt);
function PxxGetVariantElement(V: PVariant; const Indices: array of LongInt): Variant;
procedure PxxSetVariantElement(V: PVariant; const Indices: array of LongInt; const Value: Variant);
property PxxVariantElement[V: PVariant; const Indices: array of LongInt]: Variant
  read PxxGetVariantElement write PxxSetVariantElement;

procedure PxxUseCustomVariants(const Hooks: TPxxCustomVariants);
function PxxIsCustomVariant(const V: Variant): Boolean;
function PxxCallVariantMember(V: PVariant; const Name: AnsiString; const Arguments: array of Variant): Variant;
function PxxGetVariantMember(V: PVariant; const Name: AnsiString): Variant;
procedure PxxSetVariantMember(V: PVariant; const Name: AnsiString; const Value: Variant);
property PxxVariantMember[V: PVariant; const Name: AnsiString]: Variant
  read PxxGetVariantMember write PxxSetVariantMember;
