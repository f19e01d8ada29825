{ Small types, exceptions and helpers. }

const
  MaxListSize = MaxInt div 16;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;
  scNone = 0;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;

type
  TPersistent = class;
  TComponent = class;
  TBasicAction = class;
  TFiler = class;
  TReader = class;
  TWriter = class;

  THandle = System.THandle;
  TPoint = Types.TPoint;
  TSmallPoint = Types.TSmallPoint;
  TRect = Types.TRect;
  TDuplicates = Types.TDuplicates;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TTopBottom = taAlignTop..taAlignBottom;
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  THelpType = (htKeyword, htContext);
  THelpEvent = function(Command: Word; Data: LongInt; var CallHelp: Boolean): Boolean of object;
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper, ssAltGr,
    ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  THelpContext = -MaxLongInt..MaxLongInt;
  TShortCut = Low(Word)..High(Word);
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;
  TExceptionClass = class of Exception;

  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EResNotFound = class(Exception);
  EListError = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EOutOfResources = class(EOutOfMemory);
  EInvalidOperation = class(Exception);

function Point(X, Y: Integer): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
function PointsEqual(const A, B: TPoint): Boolean;
function InvalidPoint(X, Y: Integer): Boolean;
function InvalidPoint(const At: TPoint): Boolean;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
function LineStart(Buffer, Position: PChar): PChar;
procedure BinToHex(Bytes, Hex: PChar; Size: Integer);
{ Returns how many bytes it could decode. }
function HexToBin(Hex, Bytes: PChar; Size: Integer): Integer;
