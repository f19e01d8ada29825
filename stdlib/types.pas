{ Dynamic arrays, points and rectangles that other units share. }
unit Types;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

type
  DWORD = LongWord;
  LargeInt = Int64;
  LargeUInt = QWord;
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
  end;

  { Right and Bottom are just outside it. }
  TRect = packed record
  private
    function GetWidth: LongInt;
    procedure SetWidth(Value: LongInt);
    function GetHeight: LongInt;
    procedure SetHeight(Value: LongInt);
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
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    case LongInt of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
  end;
  PRect = ^TRect;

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

end.
