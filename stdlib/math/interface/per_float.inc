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

{ The same, of Count values from an address. }
function MinValue(const Data: PSample; const Count: Integer): TSample; overload;
function MaxValue(const Data: PSample; const Count: Integer): TSample; overload;
function Sum(const Data: PSample; const Count: Integer): Float; overload;
function SumOfSquares(const Data: PSample; const Count: Integer): Float; overload;
function Mean(const Data: PSample; const Count: Integer): Float; overload;
function Norm(const Data: PSample; const Count: Integer): Float; overload;
function TotalVariance(const Data: PSample; const Count: Integer): Float; overload;
function Variance(const Data: PSample; const Count: Integer): Float; overload;
function PopnVariance(const Data: PSample; const Count: Integer): Float; overload;
function StdDev(const Data: PSample; const Count: Integer): Float; overload;
function PopnStdDev(const Data: PSample; const Count: Integer): Float; overload;
procedure SumsAndSquares(const Data: PSample; const Count: Integer; var Total, Squares: Float); overload;
procedure MeanAndStdDev(const Data: PSample; const Count: Integer; var Average, Deviation: Float); overload;
procedure MomentSkewKurtosis(const Data: PSample; const Count: Integer;
  out M1, M2, M3, M4, Skew, Kurtosis: Float); overload;
