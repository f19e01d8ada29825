{ The exception classes, and the hooks through which System raises them. }

type
  Exception = class
  private
    FMessage: string;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: string);
    constructor CreateFmt(const Msg: string; const Args: array of const);
    constructor CreateRes(Msg: PString);
    constructor CreateResFmt(Msg: PString; const Args: array of const);
    constructor CreateHelp(const Msg: string; AHelpContext: LongInt);
    constructor CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
    function ToString: AnsiString; override;
    constructor CreateResHelp(Msg: PString; AHelpContext: LongInt);
    constructor CreateResFmtHelp(Msg: PString; const Args: array of const; AHelpContext: LongInt);
    property HelpContext: LongInt read FHelpContext write FHelpContext;
    property Message: string read FMessage write FMessage;
  end;
  ExceptClass = class of Exception;

  EExternal = class(Exception);
  EExternalException = class(EExternal);
  EIntError = class(EExternal);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);
  EMathError = class(EExternal);
  EInvalidOp = class(EMathError);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);
  EAccessViolation = class(EExternal);
  EBusError = class(EAccessViolation);
  EPrivilege = class(EExternal);
  EStackOverflow = class(EExternal);
  EControlC = class(EExternal);
  ESigQuit = class(EExternal);
  EPackageError = class(Exception);
  ENoDynLibsSupport = class(Exception);
  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError);
  EInvalidCast = class(Exception);
  EConvertError = class(Exception);
  EFormatError = class(Exception);
  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EObjectCheck = class(Exception);
  EThreadError = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  ESafecallException = class(Exception);
  ENoThreadSupport = class(Exception);
  ENoWideStringSupport = class(Exception);
  EProgrammerNotFound = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  EInvalidOpException = class(Exception);
  ENoConstructException = class(Exception);
  EArgumentException = class(Exception);
  EArgumentOutOfRangeException = class(EArgumentException);
  EArgumentNilException = class(EArgumentException);
  EPathTooLongException = class(Exception);
  EPathNotFoundException = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EFileNotFoundException = class(Exception);
  EEncodingError = class(Exception);

  EInOutError = class(Exception)
    ErrorCode: Integer;
  end;

  EOSError = class(Exception)
    ErrorCode: LongInt;
  end;

  EVariantError = class(Exception)
    ErrCode: LongInt;
    constructor CreateCode(Code: LongInt);
  end;

  TTerminateProc = function: Boolean;

var
  { By run-time error. Unit Variants puts its more exact classes here. }
  PxxVariantErrors: array[220..225] of ExceptClass = (EVariantError, EVariantError, EVariantError, EVariantError,
    EVariantError, EVariantError);
  OnShowException: procedure(Msg: ShortString);

function ExceptObject: TObject;
function ExceptAddr: CodePointer;
procedure ShowException(Raised: TObject; Address: Pointer);
procedure Abort;
procedure OutOfMemoryError;
procedure RaiseLastOSError;
procedure RaiseLastOSError(LastError: Integer);
procedure CheckOSError(LastError: Integer);
function ExceptFrameCount: LongInt;
function ExceptFrames: PCodePointer;
function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PChar; Size: Integer): Integer;
procedure AddTerminateProc(Proc: TTerminateProc);
{ The latest first, until one objects. }
function CallTerminateProcs: Boolean;
