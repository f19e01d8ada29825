{ The records that the compiler writes. All are packed, and a name in one is only as long as it needs to be, so
  whatever follows a name is found by a method. A `...Ref` field points at a pointer to a type's information. }

const
  tkUnknown = System.tkUnknown;
  tkInteger = System.tkInteger;
  tkChar = System.tkChar;
  tkEnumeration = System.tkEnumeration;
  tkFloat = System.tkFloat;
  tkSet = System.tkSet;
  tkMethod = System.tkMethod;
  tkSString = System.tkSString;
  tkLString = System.tkLString;
  tkAString = System.tkAString;
  tkWString = System.tkWString;
  tkVariant = System.tkVariant;
  tkArray = System.tkArray;
  tkRecord = System.tkRecord;
  tkInterface = System.tkInterface;
  tkClass = System.tkClass;
  tkObject = System.tkObject;
  tkWChar = System.tkWChar;
  tkBool = System.tkBool;
  tkInt64 = System.tkInt64;
  tkQWord = System.tkQWord;
  tkDynArray = System.tkDynArray;
  tkInterfaceRaw = System.tkInterfaceRaw;
  tkProcVar = System.tkProcVar;
  tkUString = System.tkUString;
  tkUChar = System.tkUChar;
  tkHelper = System.tkHelper;
  tkFile = System.tkFile;
  tkClassRef = System.tkClassRef;
  tkPointer = System.tkPointer;
  tkProcedure = tkProcVar;
  tkString = tkSString;
  tkAny = [Low(System.TTypeKind)..High(System.TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];

  { How a property is read, written, or found to be stored. }
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;

type
  TTypeKind = System.TTypeKind;
  TTypeKinds = set of TTypeKind;

{$push}{$packenum 1}{$packset 1}
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure, mkClassFunction,
    mkClassConstructor, mkClassDestructor, mkOperatorOverload);
  TParamFlag = (pfVar, pfConst, pfArray, pfAddress, pfReference, pfOut, pfConstRef, pfHidden, pfHigh, pfSelf, pfVmt,
    pfResult);
  TParamFlags = set of TParamFlag;
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch, ifHasStrGUID);
  TIntfFlags = set of TIntfFlag;
  TIntfFlagsBase = set of TIntfFlag;
  TCallConv = (ccReg, ccCdecl, ccPascal, ccStdCall, ccSafeCall, ccCppdecl, ccFar16, ccOldFPCCall, ccInternProc,
    ccSysCall, ccSoftFloat, ccMWPascal);
{$pop}

  ShortStringBase = string[255];
  PPTypeInfo = ^PTypeInfo;
  PTypeInfo = ^TTypeInfo;
  TTypeInfo = packed record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  PArrayTypeData = ^TArrayTypeData;
  TArrayTypeData = packed record
  private
    function GetElType: PTypeInfo;
    function GetDims(Index: Byte): PTypeInfo;
  public
    Size, ElCount: SizeInt;
    ElTypeRef: PPTypeInfo;
    DimCount: Byte;
    DimsRef: packed array[Byte] of PPTypeInfo;
    property ElType: PTypeInfo read GetElType;
    property Dims[Index: Byte]: PTypeInfo read GetDims;
  end;

  { These follow the count of a record's fields. }
  PManagedField = ^TManagedField;
  TManagedField = packed record
  private
    function GetTypeRef: PTypeInfo;
  public
    TypeRefRef: PPTypeInfo;
    FldOffset: SizeInt;
    property TypeRef: PTypeInfo read GetTypeRef;
  end;
  PInitManagedField = PManagedField;
  TInitManagedField = TManagedField;

  PRecInitData = ^TRecInitData;
  TRecInitData = packed record
    Terminator: Pointer;
    Size: LongInt;
    ManagedFieldCount: LongInt;
  end;

  PProcedureParam = ^TProcedureParam;
  TProcedureParam = packed record
  private
    function GetParamType: PTypeInfo;
    function GetFlags: Byte;
  public
    ParamFlags: TParamFlags;
    ParamTypeRef: PPTypeInfo;
    Name: ShortString;
    property ParamType: PTypeInfo read GetParamType;
    property Flags: Byte read GetFlags;
  end;

  TProcedureSignature = packed record
  private
    function GetResultType: PTypeInfo;
  public
    Flags: Byte;
    CC: TCallConv;
    ResultTypeRef: PPTypeInfo;
    ParamCount: Byte;
    function GetParam(Index: Integer): PProcedureParam;
    property ResultType: PTypeInfo read GetResultType;
  end;

  PPropInfo = ^TPropInfo;
  TPropInfo = packed record
  private
    function GetPropType: PTypeInfo;
    function GetNext: PPropInfo;
  public
    PropTypeRef: PPTypeInfo;
    { Each is an offset in the instance, code, an offset in the VMT, or a constant. }
    GetProc, SetProc, StoredProc: CodePointer;
    Index, Default: LongInt;
    NameIndex: SmallInt;
    { Two bits each for what GetProc, SetProc and StoredProc are. Bit 6 says that Index is passed. }
    PropProcs: Byte;
    Name: ShortString;
    property PropType: PTypeInfo read GetPropType;
    property Next: PPropInfo read GetNext;
    property Tail: PPropInfo read GetNext;
  end;
  TProcInfoProc = procedure(Info: PPropInfo) of object;
  PPropList = ^TPropList;
  TPropList = array[0..65535] of PPropInfo;

  { The properties that a class itself publishes. }
  PPropData = ^TPropData;
  TPropData = packed record
  private
    function GetProp(Index: Word): PPropInfo;
  public
    PropCount: Word;
    PropList: record
    end;
    property Prop[Index: Word]: PPropInfo read GetProp;
  end;

  PClassData = ^TClassData;
  TClassData = packed record
  private
    function GetPropertyTable: PPropData;
  public
    ClassType: TClass;
    Parent: PPTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
    property PropertyTable: PPropData read GetPropertyTable;
  end;

  PTypeData = ^TTypeData;
  TTypeData = packed record
  private
    function GetBaseType: PTypeInfo;
    function GetCompType: PTypeInfo;
    function GetParentInfo: PTypeInfo;
    function GetRecInitData: PRecInitData;
    function GetFirstType: PTypeInfo;
    function GetExtendedInfo: PTypeInfo;
    function GetIIDStr: ShortString;
    function GetElType: PTypeInfo;
    function GetElType2: PTypeInfo;
  public
    property BaseType: PTypeInfo read GetBaseType;
    property CompType: PTypeInfo read GetCompType;
    property ParentInfo: PTypeInfo read GetParentInfo;
    property RecInitData: PRecInitData read GetRecInitData;
    property HelperParent: PTypeInfo read GetFirstType;
    property ExtendedInfo: PTypeInfo read GetExtendedInfo;
    property IntfParent: PTypeInfo read GetFirstType;
    property RawIntfParent: PTypeInfo read GetFirstType;
    property IIDStr: ShortString read GetIIDStr;
    { Nil unless the elements are managed. }
    property ElType: PTypeInfo read GetElType;
    property ElType2: PTypeInfo read GetElType2;
    property InstanceType: PTypeInfo read GetFirstType;
    property RefType: PTypeInfo read GetFirstType;
  public
    case TTypeKind of
      tkAString: (CodePage: Word);
      tkInteger, tkChar, tkEnumeration, tkBool, tkWChar, tkSet, tkInt64, tkQWord: (
        OrdType: TOrdType;
        case TTypeKind of
          tkInteger: (MinValue, MaxValue: LongInt; BaseTypeRef: PPTypeInfo; NameList: ShortString);
          tkInt64: (MinInt64Value, MaxInt64Value: Int64);
          tkQWord: (MinQWordValue, MaxQWordValue: QWord);
          tkSet: (SetSize: SizeInt; CompTypeRef: PPTypeInfo));
      tkFloat: (FloatType: TFloatType);
      tkSString: (MaxLength: Byte);
      tkClass: (ClassType: TClass; ParentInfoRef: PPTypeInfo; PropCount: SmallInt; UnitName: ShortString);
      tkRecord, tkObject: (
        RecInitInfo: Pointer;
        RecSize: LongInt;
        case Boolean of
          False: (ManagedFldCount: LongInt);
          True: (TotalFieldCount: LongInt));
      tkHelper: (HelperParentRef, ExtendedInfoRef: PPTypeInfo; HelperProps: SmallInt; HelperUnit: ShortString);
      { For each parameter its flags, its name and its type's name; for a function the result's type, by name and
        by reference; the convention; and a reference to each parameter's type. }
      tkMethod: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of Char);
      tkProcVar: (ProcSig: TProcedureSignature);
      tkInterface: (IntfParentRef: PPTypeInfo; IntfFlags: TIntfFlagsBase; GUID: TGuid; IntfUnit: ShortString);
      tkInterfaceRaw: (RawIntfParentRef: PPTypeInfo; RawIntfFlags: TIntfFlagsBase; IID: TGuid; RawIntfUnit: ShortString);
      tkArray: (ArrayData: TArrayTypeData);
      tkDynArray: (
        elSize: PtrUInt; elType2Ref: PPTypeInfo; varType: LongInt; elTypeRef: PPTypeInfo; DynUnitName: ShortString);
      tkClassRef: (InstanceTypeRef: PPTypeInfo);
      tkPointer: (RefTypeRef: PPTypeInfo);
  end;

  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);

function GetTypeData(Info: PTypeInfo): PTypeData;
function DerefTypeInfoPtr(Reference: PPTypeInfo): PTypeInfo;
{ Nothing is aligned, so these yield their argument. }
function AlignTypeData(P: Pointer): Pointer; inline;
function AlignTParamFlags(P: Pointer): Pointer; inline;
function AlignPTypeInfo(P: Pointer): Pointer; inline;
