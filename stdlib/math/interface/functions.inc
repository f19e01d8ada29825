{ Angles, and the functions that follow from the elementary ones. }

function DegToRad(Degrees: Float): Float;
function RadToDeg(Radians: Float): Float;
function GradToRad(Grads: Float): Float;
function RadToGrad(Radians: Float): Float;
function DegToGrad(Degrees: Float): Float;
function GradToDeg(Grads: Float): Float;
function CycleToRad(Cycles: Float): Float;
function RadToCycle(Radians: Float): Float;
function DegNormalize(Degrees: Float): Float;

function Cotan(X: Float): Float;
function Cot(X: Float): Float;
function Secant(X: Float): Float;
function Sec(X: Float): Float;
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;

{ Exact for a whole power of Base. }
function LogN(Base, X: Float): Float;
function IntPower(Base: Float; const Exponent: Integer): Float;
operator **(Base, Exponent: Float): Float;
operator **(Base, Exponent: Int64): Int64;
