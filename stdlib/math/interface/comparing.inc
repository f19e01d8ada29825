{ Limits, signs and comparisons. }

type
  Float = ValReal;
  PFloat = ^Float;
  PInteger = ObjPas.PInteger;
  TValueRelationship = -1..1;
  TValueSign = -1..1;
  EInvalidArgument = class(EMathError);

const
  MinSingle = 1.1754943508E-38;
  MaxSingle = 3.4028234664E+38;
  MinDouble = 2.2250738585072014E-308;
  MaxDouble = 1.7976931348623157E+308;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MinExtended = 3.36210314311209350626E-4932;
  MaxExtended = 1.18973149535723176502E+4932;
{$else}
  MinExtended = MinDouble;
  MaxExtended = MaxDouble;
{$endif}
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;
  LessThanValue = Low(TValueRelationship);
  EqualsValue = 0;
  GreaterThanValue = High(TValueRelationship);
  NegativeValue = Low(TValueSign);
  ZeroValue = 0;
  PositiveValue = High(TValueSign);

function Min(A, B: Integer): Integer; inline; overload;
function Max(A, B: Integer): Integer; inline; overload;
function Sign(const Value: Integer): TValueSign; inline; overload;
function InRange(const Value, Least, Most: Integer): Boolean; inline; overload;
function EnsureRange(const Value, Least, Most: Integer): Integer; inline; overload;
function IfThen(Condition: Boolean; const WhenTrue: Integer; const WhenFalse: Integer = 0): Integer; inline; overload;
function CompareValue(const A, B: Integer): TValueRelationship; inline; overload;

function Min(A, B: Int64): Int64; inline; overload;
function Max(A, B: Int64): Int64; inline; overload;
function Sign(const Value: Int64): TValueSign; inline; overload;
function InRange(const Value, Least, Most: Int64): Boolean; inline; overload;
function EnsureRange(const Value, Least, Most: Int64): Int64; inline; overload;
function IfThen(Condition: Boolean; const WhenTrue: Int64; const WhenFalse: Int64 = 0): Int64; inline; overload;
function CompareValue(const A, B: Int64): TValueRelationship; inline; overload;

function Min(A, B: QWord): QWord; inline; overload;
function Max(A, B: QWord): QWord; inline; overload;
function Sign(const Value: QWord): TValueSign; inline; overload;
function CompareValue(const A, B: QWord): TValueRelationship; inline; overload;

function Min(A, B: Single): Single; inline; overload;
function Max(A, B: Single): Single; inline; overload;
function Sign(const Value: Single): TValueSign; inline; overload;
function IsNan(const Value: Single): Boolean; overload;
function IsInfinite(const Value: Single): Boolean; overload;
function IsZero(const Value: Single; Epsilon: Single = 0): Boolean; overload;
function SameValue(const A, B: Single; Epsilon: Single = 0): Boolean; overload;
function CompareValue(const A, B: Single; Epsilon: Single = 0): TValueRelationship; overload;

function Min(A, B: Double): Double; inline; overload;
function Max(A, B: Double): Double; inline; overload;
function Sign(const Value: Double): TValueSign; inline; overload;
function InRange(const Value, Least, Most: Double): Boolean; inline; overload;
function EnsureRange(const Value, Least, Most: Double): Double; inline; overload;
function IfThen(Condition: Boolean; const WhenTrue: Double; const WhenFalse: Double = 0): Double; inline; overload;
function IsNan(const Value: Double): Boolean; overload;
function IsInfinite(const Value: Double): Boolean; overload;
function IsZero(const Value: Double; Epsilon: Double = 0): Boolean; overload;
function SameValue(const A, B: Double; Epsilon: Double = 0): Boolean; overload;
function CompareValue(const A, B: Double; Epsilon: Double = 0): TValueRelationship; overload;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function Min(A, B: Extended): Extended; inline; overload;
function Max(A, B: Extended): Extended; inline; overload;
function Sign(const Value: Extended): TValueSign; inline; overload;
function IsNan(const Value: Extended): Boolean; overload;
function IsInfinite(const Value: Extended): Boolean; overload;
function IsZero(const Value: Extended; Epsilon: Extended = 0): Boolean; overload;
function SameValue(const A, B: Extended; Epsilon: Extended = 0): Boolean; overload;
function CompareValue(const A, B: Extended; Epsilon: Extended = 0): TValueRelationship; overload;

{$endif}
