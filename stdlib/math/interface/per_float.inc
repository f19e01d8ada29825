{ Statistics of an array of TSample, which is a macro for each float type in turn. }

function MinValue(const Data: array of TSample): TSample; overload;
function MaxValue(const Data: array of TSample): TSample; overload;
function Sum(const Data: array of TSample): Float; overload;
function SumOfSquares(const Data: array of TSample): Float; overload;
function Mean(const Data: array of TSample): Float; overload;
function Norm(const Data: array of TSample): Float; overload;
function TotalVariance(const Data: array of TSample): Float; overload;
function Variance(const Data: array of TSample): Float; overload;
function PopnVariance(const Data: array of TSample): Float; overload;
function StdDev(const Data: array of TSample): Float; overload;
function PopnStdDev(const Data: array of TSample): Float; overload;
procedure SumsAndSquares(const Data: array of TSample; var Total, Squares: Float); overload;
procedure MeanAndStdDev(const Data: array of TSample; var Average, Deviation: Float); overload;
procedure MomentSkewKurtosis(const Data: array of TSample; out M1, M2, M3, M4, Skew, Kurtosis: Float); overload;
