{ Dynamic arrays, points and rectangles that other units share. }
unit Types;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

type
  DWORD = LongWord;
  LargeInt = Int64;
  LargeUInt = QWord;
  PDWord = System.PDWord;
  PLargeInt = ^LargeInt;
  PLargeUInt = ^LargeUInt;
  PByte = System.PByte;
  PSmallInt = System.PSmallInt;
  PLongInt = System.PLongInt;
  PDouble = System.PDouble;
  TEndian = ObjPas.TEndian;
  TOleChar = WideChar;
  POleStr = PWideChar;
  TCLSID = TGuid;
  PCLSID = PGuid;
  TDirection = (FromBeginning, FromEnd);
  TValueRelationship = -1..1;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TListCallback = procedure(Data, Argument: Pointer) of object;
  TListStaticCallback = procedure(Data, Argument: Pointer);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TShortIntDynArray = array of ShortInt;
  TWordDynArray = array of Word;
  TSmallIntDynArray = array of SmallInt;
  TCardinalDynArray = array of Cardinal;
  TLongWordDynArray = array of LongWord;
  TIntegerDynArray = array of Integer;
  TInt64DynArray = array of Int64;
  TQWordDynArray = array of QWord;
  TSingleDynArray = array of Single;
  TDoubleDynArray = array of Double;
  TCompDynArray = array of Comp;
  TExtendedDynArray = array of Extended;
  TCurrencyArray = array of Currency;
  TPointerDynArray = array of Pointer;
  TObjectDynArray = array of TObject;
  TStringDynArray = array of AnsiString;
  TWideStringDynArray = array of WideString;

  TSmallPoint = packed record
    X, Y: SmallInt;
  end;
  PSmallPoint = ^TSmallPoint;

  TSize = packed record
    cx, cy: LongInt;
    constructor Create(AWidth, AHeight: LongInt);
    class operator =(const A, B: TSize): Boolean;
    property Width: LongInt read cx write cx;
    property Height: LongInt read cy write cy;
  end;
  PSize = ^TSize;

  TPoint = packed record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt);
    class function Zero: TPoint; static;
    class operator =(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): ValReal;
    function IsZero: Boolean;
    procedure Offset(DX, DY: LongInt);
    constructor Create(const Other: TPoint);
    procedure Offset(const By: TPoint);
    procedure SetLocation(const Other: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    class function PointInCircle(const P, Center: TPoint; Radius: Integer): Boolean; static;
  end;
  PPoint = ^TPoint;

  TPointF = packed record
    X, Y: Single;
    constructor Create(AX, AY: Single);
    class operator =(const A, B: TPointF): Boolean;
    class operator +(const A, B: TPointF): TPointF;
    class operator -(const A, B: TPointF): TPointF;
    class operator *(const A: TPointF; Factor: Single): TPointF;
    function Length: Single;
    function Distance(const Other: TPointF): Single;
    function Add(const Other: TPointF): TPointF;
    function Subtract(const Other: TPointF): TPointF;
    function Scale(Factor: Single): TPointF;
    function DotProduct(const Other: TPointF): Single;
    function IsZero: Boolean;
    procedure Offset(DX, DY: Single);
    procedure SetLocation(const Other: TPointF);
    function Truncate: TPoint;
    function Round: TPoint;
    function Floor: TPoint;
    function Ceiling: TPoint;
  end;

  { Right and Bottom are just outside it. }
  TRect = packed record
  private
    function GetWidth: LongInt;
    procedure SetWidth(Value: LongInt);
    function GetHeight: LongInt;
    procedure SetHeight(Value: LongInt);
    function GetSize: TSize;
    procedure SetSize(const Value: TSize);
    function GetLocation: TPoint;
  public
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    constructor Create(const Origin: TPoint; AWidth, AHeight: LongInt);
    class function Empty: TRect; static;
    class operator =(const A, B: TRect): Boolean;
    function IsEmpty: Boolean;
    function Contains(const P: TPoint): Boolean;
    function Contains(const R: TRect): Boolean;
    function IntersectsWith(const R: TRect): Boolean;
    function CenterPoint: TPoint;
    procedure Intersect(const R: TRect);
    procedure Union(const R: TRect);
    procedure Offset(DX, DY: LongInt);
    procedure Inflate(DX, DY: LongInt);
    constructor Create(const A, B: TPoint; Normalize: Boolean = False);
    procedure NormalizeRect;
    procedure SetLocation(X, Y: LongInt);
    procedure SetLocation(const P: TPoint);
    procedure Offset(const By: TPoint);
    procedure Inflate(DLeft, DTop, DRight, DBottom: LongInt);
    class function Intersect(const A, B: TRect): TRect; static;
    class function Union(const A, B: TRect): TRect; static;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    case LongInt of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
  end;
  PRect = ^TRect;

  TRectF = packed record
  private
    function GetWidth: Single;
    function GetHeight: Single;
    procedure SetWidth(Value: Single);
    procedure SetHeight(Value: Single);
  public
    constructor Create(ALeft, ATop, ARight, ABottom: Single);
    procedure Offset(DX, DY: Single);
    property Width: Single read GetWidth write SetWidth;
    property Height: Single read GetHeight write SetHeight;
    case LongInt of
      0: (Left, Top, Right, Bottom: Single);
      1: (TopLeft, BottomRight: TPointF);
  end;

  TFileTime = packed record
    dwLowDateTime, dwHighDateTime: DWORD;
  end;
  FILETIME = TFileTime;
  PFileTime = ^TFileTime;

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';
  E_FAIL = HResult($80004005);
  E_INVALIDARG = HResult($80070057);

function Point(X, Y: Integer): TPoint;
function Size(Width, Height: Integer): TSize;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
function EqualRect(const A, B: TRect): Boolean;
function IsRectEmpty(const R: TRect): Boolean;
function PtInRect(const R: TRect; const P: TPoint): Boolean;
function CenterPoint(const R: TRect): TPoint;
function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
function InflateRect(var R: TRect; DX, DY: Integer): Boolean;
function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
function UnionRect(var R: TRect; const A, B: TRect): Boolean;
function PointF(X, Y: Single): TPointF;
function RectF(Left, Top, Right, Bottom: Single): TRectF;
function Size(const R: TRect): TSize;

implementation

function Lesser(A, B: LongInt): LongInt;
begin
  Result := B;
  if A < B then
    Result := A;
end;

function Greater(A, B: LongInt): LongInt;
begin
  Result := A xor B xor Lesser(A, B);
end;

{ Stores Found, or zeros if it is empty. }
function Keep(out R: TRect; const Found: TRect): Boolean;
begin
  Result := not Found.IsEmpty;
  R := Found;
  if not Result then
    R := TRect.Empty;
end;

constructor TSize.Create(AWidth, AHeight: LongInt);
begin
  cx := AWidth;
  cy := AHeight;
end;

class operator TSize.=(const A, B: TSize): Boolean;
begin
  Result := (A.cx = B.cx) and (A.cy = B.cy);
end;

constructor TPoint.Create(AX, AY: LongInt);
begin
  X := AX;
  Y := AY;
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

class operator TPoint.=(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.+(const A, B: TPoint): TPoint;
begin
  Result := Point(A.X + B.X, A.Y + B.Y);
end;

class operator TPoint.-(const A, B: TPoint): TPoint;
begin
  Result := Point(A.X - B.X, A.Y - B.Y);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Self + Other;
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Self - Other;
end;

function TPoint.Distance(const Other: TPoint): ValReal;
begin
  Result := Sqrt(Sqr(Int64(X) - Other.X) + Sqr(Int64(Y) - Other.Y));
end;

function TPoint.IsZero: Boolean;
begin
  Result := Self = Zero;
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  Inc(X, DX);
  Inc(Y, DY);
end;

constructor TPointF.Create(AX, AY: Single);
begin
  X := AX;
  Y := AY;
end;

class operator TPointF.=(const A, B: TPointF): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPointF.+(const A, B: TPointF): TPointF;
begin
  Result := TPointF.Create(A.X + B.X, A.Y + B.Y);
end;

class operator TPointF.-(const A, B: TPointF): TPointF;
begin
  Result := TPointF.Create(A.X - B.X, A.Y - B.Y);
end;

class operator TPointF.*(const A: TPointF; Factor: Single): TPointF;
begin
  Result := TPointF.Create(A.X * Factor, A.Y * Factor);
end;

function TPointF.Length: Single;
begin
  Result := Sqrt(Sqr(X) + Sqr(Y));
end;

function TPointF.Distance(const Other: TPointF): Single;
begin
  Result := (Self - Other).Length;
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

procedure TRect.SetWidth(Value: LongInt);
begin
  Right := Left + Value;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

procedure TRect.SetHeight(Value: LongInt);
begin
  Bottom := Top + Value;
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(const Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

class function TRect.Empty: TRect;
begin
  Result := Rect(0, 0, 0, 0);
end;

class operator TRect.=(const A, B: TRect): Boolean;
begin
  Result := EqualRect(A, B);
end;

function TRect.IsEmpty: Boolean;
begin
  Result := IsRectEmpty(Self);
end;

function TRect.Contains(const P: TPoint): Boolean;
begin
  Result := PtInRect(Self, P);
end;

function TRect.Contains(const R: TRect): Boolean;
begin
  Result := (Left <= R.Left) and (R.Right <= Right) and (Top <= R.Top) and (R.Bottom <= Bottom);
end;

function TRect.IntersectsWith(const R: TRect): Boolean;
begin
  Result := (Left < R.Right) and (R.Left < Right) and (Top < R.Bottom) and (R.Top < Bottom);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Types.CenterPoint(Self);
end;

procedure TRect.Intersect(const R: TRect);
begin
  IntersectRect(Self, Self, R);
end;

procedure TRect.Union(const R: TRect);
begin
  UnionRect(Self, Self, R);
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  OffsetRect(Self, DX, DY);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  InflateRect(Self, DX, DY);
end;

function Point(X, Y: Integer): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: Integer): TSize;
begin
  Result := TSize.Create(Width, Height);
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result.TopLeft := Point(Left, Top);
  Result.BottomRight := Point(Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := (A.TopLeft = B.TopLeft) and (A.BottomRight = B.BottomRight);
end;

function IsRectEmpty(const R: TRect): Boolean;
begin
  Result := (R.Right <= R.Left) or (R.Bottom <= R.Top);
end;

function PtInRect(const R: TRect; const P: TPoint): Boolean;
begin
  Result := (P.X >= R.Left) and (P.X < R.Right) and (P.Y >= R.Top) and (P.Y < R.Bottom);
end;

function CenterPoint(const R: TRect): TPoint;
begin
  Result := Point(SarInt64(Int64(R.Left) + R.Right), SarInt64(Int64(R.Top) + R.Bottom));
end;

function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  Result := True;
  R.TopLeft.Offset(DX, DY);
  R.BottomRight.Offset(DX, DY);
end;

function InflateRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  Result := True;
  R.TopLeft.Offset(-DX, -DY);
  R.BottomRight.Offset(DX, DY);
end;

function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
begin
  Result := Keep(R, Rect(Greater(A.Left, B.Left), Greater(A.Top, B.Top), Lesser(A.Right, B.Right), Lesser(A.Bottom,
    B.Bottom)));
end;

function UnionRect(var R: TRect; const A, B: TRect): Boolean;
begin
  Result := Keep(R, Rect(Lesser(A.Left, B.Left), Lesser(A.Top, B.Top), Greater(A.Right, B.Right), Greater(A.Bottom,
    B.Bottom)));
end;

constructor TPoint.Create(const Other: TPoint);
begin
  Self := Other;
end;

procedure TPoint.Offset(const By: TPoint);
begin
  Offset(By.X, By.Y);
end;

procedure TPoint.SetLocation(const Other: TPoint);
begin
  Self := Other;
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

class function TPoint.PointInCircle(const P, Center: TPoint; Radius: Integer): Boolean;
begin
  Result := P.Distance(Center) <= Radius;
end;

function TPointF.Add(const Other: TPointF): TPointF;
begin
  Result := Self + Other;
end;

function TPointF.Subtract(const Other: TPointF): TPointF;
begin
  Result := Self - Other;
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Self * Factor;
end;

function TPointF.DotProduct(const Other: TPointF): Single;
begin
  Result := X * Other.X + Y * Other.Y;
end;

function TPointF.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

procedure TPointF.Offset(DX, DY: Single);
begin
  Self := Self + PointF(DX, DY);
end;

procedure TPointF.SetLocation(const Other: TPointF);
begin
  Self := Other;
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TPointF.Floor: TPoint;
begin
  Result := Point(Trunc(X) - Ord(Frac(X) < 0), Trunc(Y) - Ord(Frac(Y) < 0));
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Point(Trunc(X) + Ord(Frac(X) > 0), Trunc(Y) + Ord(Frac(Y) > 0));
end;

constructor TRect.Create(const A, B: TPoint; Normalize: Boolean);
begin
  TopLeft := A;
  BottomRight := B;
  if Normalize then
    NormalizeRect;
end;

procedure TRect.NormalizeRect;
begin
  Self := Rect(Lesser(Left, Right), Lesser(Top, Bottom), Greater(Left, Right), Greater(Top, Bottom));
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  Offset(X - Left, Y - Top);
end;

procedure TRect.SetLocation(const P: TPoint);
begin
  SetLocation(P.X, P.Y);
end;

procedure TRect.Offset(const By: TPoint);
begin
  Offset(By.X, By.Y);
end;

procedure TRect.Inflate(DLeft, DTop, DRight, DBottom: LongInt);
begin
  Self := Rect(Left - DLeft, Top - DTop, Right + DRight, Bottom + DBottom);
end;

class function TRect.Intersect(const A, B: TRect): TRect;
begin
  Result := A;
  Result.Intersect(B);
end;

class function TRect.Union(const A, B: TRect): TRect;
begin
  Result := A;
  Result.Union(B);
end;

function TRect.GetSize: TSize;
begin
  Result := TSize.Create(Width, Height);
end;

procedure TRect.SetSize(const Value: TSize);
begin
  Self := Bounds(Left, Top, Value.cx, Value.cy);
end;

function TRectF.GetWidth: Single;
begin
  Result := Right - Left;
end;

function TRectF.GetHeight: Single;
begin
  Result := Bottom - Top;
end;

procedure TRectF.SetWidth(Value: Single);
begin
  Right := Left + Value;
end;

procedure TRectF.SetHeight(Value: Single);
begin
  Bottom := Top + Value;
end;

constructor TRectF.Create(ALeft, ATop, ARight, ABottom: Single);
begin
  TopLeft := PointF(ALeft, ATop);
  BottomRight := PointF(ARight, ABottom);
end;

procedure TRectF.Offset(DX, DY: Single);
begin
  Self := RectF(Left + DX, Top + DY, Right + DX, Bottom + DY);
end;

function PointF(X, Y: Single): TPointF;
begin
  Result := TPointF.Create(X, Y);
end;

function RectF(Left, Top, Right, Bottom: Single): TRectF;
begin
  Result := TRectF.Create(Left, Top, Right, Bottom);
end;

function Size(const R: TRect): TSize;
begin
  Result := R.Size;
end;

function TRect.GetLocation: TPoint;
begin
  Result := TopLeft;
end;

end.
