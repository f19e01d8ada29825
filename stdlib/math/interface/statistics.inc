{ Sums, means and spreads, and random choices. The routines for each float type are in per_float.inc. }

function SumInt(const Data: array of Int64): Int64;
function SumInt(const Data: array of Integer): Int64;
function Mean(const Data: array of Int64): Float; overload;
function Mean(const Data: array of Integer): Float; overload;
function MinValue(const Data: array of Integer): Integer; overload;
function MaxValue(const Data: array of Integer): Integer; overload;
function SumInt(const Data: PInt64; const Count: Integer): Int64;
function SumInt(const Data: PInteger; const Count: Integer): Int64;
function Mean(const Data: PInt64; const Count: Integer): Float; overload;
function Mean(const Data: PInteger; const Count: Integer): Float; overload;
function MinValue(const Data: PInteger; const Count: Integer): Integer; overload;
function MaxValue(const Data: PInteger; const Count: Integer): Integer; overload;
function MinIntValue(const Data: array of Integer): Integer;
function MaxIntValue(const Data: array of Integer): Integer;
function RandomRange(const From, Stop: Integer): Integer;
function RandomRange(const From, Stop: Int64): Int64;
function RandomFrom(const Values: array of Integer): Integer; overload;
function RandomFrom(const Values: array of Int64): Int64; overload;
function RandomFrom(const Values: array of Double): Double; overload;
{ Normally distributed, by the polar method. }
function RandG(Average, Deviation: Float): Float;

{$define TSample := Single}{$define PSample := PSingle}
{$I per_float.inc}
{$define TSample := Double}{$define PSample := PDouble}
{$I per_float.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TSample := Extended}{$define PSample := PExtended}
{$I per_float.inc}
{$endif}
