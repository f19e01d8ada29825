{ The standard functions on reals. }

function Int(X: ValReal): ValReal;
function Frac(X: ValReal): ValReal;

{ These have their kernels in unit PxxElementary. Nothing in System may call them, or every program would need it. }
function Sin(X: Double): Double; external name 'pxx_elementary_sin';
function Cos(X: Double): Double; external name 'pxx_elementary_cos';
function ArcTan(X: Double): Double; external name 'pxx_elementary_arctan';
function Exp(X: Double): Double; external name 'pxx_elementary_exp';
function Ln(X: Double): Double; external name 'pxx_elementary_ln';

{ What the compiler calls for Exp(Ln(X) * Y), Exp(Ln(X) / Y) and Ln(X) / Ln(Y). }
function PxxExpOfLnTimes(X, Y: Double): Double; external name 'pxx_elementary_scaled_power';
function PxxExpOfLnOver(X, Y: Double): Double; external name 'pxx_elementary_root';
function PxxLnOverLn(X, Y: Double): Double; external name 'pxx_elementary_quotient';

{ Of Singles the results are Doubles, which round to the right Single. }
function Sin(X: Single): Double; external name 'pxx_elementary_sin_single';
function Cos(X: Single): Double; external name 'pxx_elementary_cos_single';
function ArcTan(X: Single): Double; external name 'pxx_elementary_arctan_single';
function Exp(X: Single): Double; external name 'pxx_elementary_exp_single';
function Ln(X: Single): Double; external name 'pxx_elementary_ln_single';

{$ifdef FPC_HAS_TYPE_EXTENDED}
function Sin(X: Extended): Extended; external name 'pxx_elementary_sin_extended';
function Cos(X: Extended): Extended; external name 'pxx_elementary_cos_extended';
function ArcTan(X: Extended): Extended; external name 'pxx_elementary_arctan_extended';
function Exp(X: Extended): Extended; external name 'pxx_elementary_exp_extended';
function Ln(X: Extended): Extended; external name 'pxx_elementary_ln_extended';
{$endif}
