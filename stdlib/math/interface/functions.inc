{ Angles, trigonometry, logarithms and powers, from System's elementary functions. }

function DegToRad(Degrees: Float): Float;
function RadToDeg(Radians: Float): Float;
function GradToRad(Grads: Float): Float;
function RadToGrad(Radians: Float): Float;
function DegToGrad(Degrees: Float): Float;
function GradToDeg(Grads: Float): Float;
function CycleToRad(Cycles: Float): Float;
function RadToCycle(Radians: Float): Float;
function DegNormalize(Degrees: Float): Float;

function Tan(X: Float): Float;
function Cotan(X: Float): Float;
function Cot(X: Float): Float;
function Secant(X: Float): Float;
function Sec(X: Float): Float;
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;
procedure SinCos(Angle: Single; out Sine, Cosine: Single);
procedure SinCos(Angle: Double; out Sine, Cosine: Double);
{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure SinCos(Angle: Extended; out Sine, Cosine: Extended);
{$endif}
function ArcSin(X: Float): Float;
function ArcCos(X: Float): Float;
function ArcTan2(Y, X: Float): Float;
function CosH(X: Float): Float;
function SinH(X: Float): Float;
function TanH(X: Float): Float;
function ArSinH(X: Float): Float;
function ArCosH(X: Float): Float;
function ArTanH(X: Float): Float;
function ArcSinH(X: Float): Float;
function ArcCosH(X: Float): Float;
function ArcTanH(X: Float): Float;
function Hypot(X, Y: Float): Float;

{ Exact for a whole power of Base. }
function LogN(Base, X: Float): Float;
function Log10(X: Float): Float;
function Log2(X: Float): Float;
{ Ln(1 + X), also for a small X. }
function LnXP1(X: Float): Float;
function IntPower(Base: Float; const Exponent: Integer): Float;
function Power(Base, Exponent: Float): Float;
operator **(Base, Exponent: Float): Float;
operator **(Base, Exponent: Int64): Int64;
