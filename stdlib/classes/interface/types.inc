{ Small types, exceptions and helpers. }

const
  MaxListSize = MaxInt div 16;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

type
  THandle = System.THandle;
  TPoint = Types.TPoint;
  TSmallPoint = Types.TSmallPoint;
  TRect = Types.TRect;
  TDuplicates = Types.TDuplicates;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper);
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
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
procedure BinToHex(Bytes, Hex: PChar; Size: Integer);
{ Returns how many bytes it could decode. }
function HexToBin(Hex, Bytes: PChar; Size: Integer): Integer;
