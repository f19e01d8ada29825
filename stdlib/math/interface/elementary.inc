{ The elementary functions that System lacks. LnXP1 is Ln(1 + X), also for a small X. }

procedure SinCos(Angle: Double; out Sine, Cosine: Double); external name 'pxx_elementary_sincos';
function Tan(X: Double): Double; external name 'pxx_elementary_tan';
function ArcSin(X: Double): Double; external name 'pxx_elementary_arcsin';
function ArcCos(X: Double): Double; external name 'pxx_elementary_arccos';
function ArcTan2(Y, X: Double): Double; external name 'pxx_elementary_arctan2';
function LnXP1(X: Double): Double; external name 'pxx_elementary_lnxp1';
function Log2(X: Double): Double; external name 'pxx_elementary_log2';
function Log10(X: Double): Double; external name 'pxx_elementary_log10';
function Power(Base, Exponent: Double): Double; external name 'pxx_elementary_power';
function Hypot(X, Y: Double): Double; external name 'pxx_elementary_hypot';
function SinH(X: Double): Double; external name 'pxx_elementary_sinh';
function CosH(X: Double): Double; external name 'pxx_elementary_cosh';
function TanH(X: Double): Double; external name 'pxx_elementary_tanh';
function ArSinH(X: Double): Double; external name 'pxx_elementary_arsinh';
function ArCosH(X: Double): Double; external name 'pxx_elementary_arcosh';
function ArTanH(X: Double): Double; external name 'pxx_elementary_artanh';
function ArcSinH(X: Double): Double; external name 'pxx_elementary_arsinh';
function ArcCosH(X: Double): Double; external name 'pxx_elementary_arcosh';
function ArcTanH(X: Double): Double; external name 'pxx_elementary_artanh';

{ Of Singles the results are Doubles, which round to the right Single. }
procedure SinCos(Angle: Single; out Sine, Cosine: Single); external name 'pxx_elementary_sincos_single';
function Tan(X: Single): Double; external name 'pxx_elementary_tan_single';
function ArcSin(X: Single): Double; external name 'pxx_elementary_arcsin_single';
function ArcCos(X: Single): Double; external name 'pxx_elementary_arccos_single';
function ArcTan2(Y, X: Single): Double; external name 'pxx_elementary_arctan2_single';
function LnXP1(X: Single): Double; external name 'pxx_elementary_lnxp1_single';
function Log2(X: Single): Double; external name 'pxx_elementary_log2_single';
function Log10(X: Single): Double; external name 'pxx_elementary_log10_single';
function Power(Base, Exponent: Single): Double; external name 'pxx_elementary_power_single';
function Hypot(X, Y: Single): Double; external name 'pxx_elementary_hypot_single';
function SinH(X: Single): Double; external name 'pxx_elementary_sinh_single';
function CosH(X: Single): Double; external name 'pxx_elementary_cosh_single';
function TanH(X: Single): Double; external name 'pxx_elementary_tanh_single';
function ArSinH(X: Single): Double; external name 'pxx_elementary_arsinh_single';
function ArCosH(X: Single): Double; external name 'pxx_elementary_arcosh_single';
function ArTanH(X: Single): Double; external name 'pxx_elementary_artanh_single';
function ArcSinH(X: Single): Double; external name 'pxx_elementary_arsinh_single';
function ArcCosH(X: Single): Double; external name 'pxx_elementary_arcosh_single';
function ArcTanH(X: Single): Double; external name 'pxx_elementary_artanh_single';

{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure SinCos(Angle: Extended; out Sine, Cosine: Extended); external name 'pxx_elementary_sincos_extended';
function Tan(X: Extended): Extended; external name 'pxx_elementary_tan_extended';
function ArcSin(X: Extended): Extended; external name 'pxx_elementary_arcsin_extended';
function ArcCos(X: Extended): Extended; external name 'pxx_elementary_arccos_extended';
function ArcTan2(Y, X: Extended): Extended; external name 'pxx_elementary_arctan2_extended';
function LnXP1(X: Extended): Extended; external name 'pxx_elementary_lnxp1_extended';
function Log2(X: Extended): Extended; external name 'pxx_elementary_log2_extended';
function Log10(X: Extended): Extended; external name 'pxx_elementary_log10_extended';
function Power(Base, Exponent: Extended): Extended; external name 'pxx_elementary_power_extended';
function Hypot(X, Y: Extended): Extended; external name 'pxx_elementary_hypot_extended';
function SinH(X: Extended): Extended; external name 'pxx_elementary_sinh_extended';
function CosH(X: Extended): Extended; external name 'pxx_elementary_cosh_extended';
function TanH(X: Extended): Extended; external name 'pxx_elementary_tanh_extended';
function ArSinH(X: Extended): Extended; external name 'pxx_elementary_arsinh_extended';
function ArCosH(X: Extended): Extended; external name 'pxx_elementary_arcosh_extended';
function ArTanH(X: Extended): Extended; external name 'pxx_elementary_artanh_extended';
function ArcSinH(X: Extended): Extended; external name 'pxx_elementary_arsinh_extended';
function ArcCosH(X: Extended): Extended; external name 'pxx_elementary_arcosh_extended';
function ArcTanH(X: Extended): Extended; external name 'pxx_elementary_artanh_extended';
{$endif}
