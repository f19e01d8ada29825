{ The bits of floats. }

type
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf, fsNaN, fsInvalidOp);
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;
  Real48 = array[0..5] of Byte;

  TSingleRec = packed record
  private
    function GetExp: QWord;
    procedure SetExp(Biased: QWord);
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..3] of Byte);
      1: (Words: array[0..1] of Word);
      2: (Data: DWord);
      3: (Value: Single);
  end;

  TDoubleRec = packed record
  private
    function GetExp: QWord;
    procedure SetExp(Biased: QWord);
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..7] of Byte);
      1: (Words: array[0..3] of Word);
      2: (Data: QWord);
      3: (Value: Double);
  end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
  TExtended80Rec = packed record
  private
    function GetExp: QWord;
    procedure SetExp(Biased: QWord);
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: Extended;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Bits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    case Byte of
      0: (Bytes: array[0..9] of Byte);
      1: (Words: array[0..4] of Word);
      2: (Frac: QWord; _Exp: Word);
      3: (Value: Extended);
  end;
{$endif}

function Real2Double(R: Real48): Double;
operator := (R: Real48): Double;
