const meta = @import("meta.zig");

pub const pi = 3.14159265358979323846264338327950288419716939937510;
pub const tau = 2 * pi;
pub const e = 2.71828182845904523536028747135266249775724709369995;
pub const phi = 1.61803398874989484820458683436563811772030917980576;
pub const sqrt2 = 1.41421356237309504880168872420969807856967187537694;
pub const ln2 = 0.69314718055994530941723212145817656807550013436025;
pub const ln10 = 2.30258509299404568401799145468436420760110148862877;

/// The C library's.
const c = struct {
    extern fn asin(x: f64) f64;
    extern fn acos(x: f64) f64;
    extern fn atan(x: f64) f64;
    extern fn sinh(x: f64) f64;
    extern fn cosh(x: f64) f64;
    extern fn tanh(x: f64) f64;
    extern fn atan2(y: f64, x: f64) f64;
    extern fn hypot(x: f64, y: f64) f64;
    extern fn pow(x: f64, y: f64) f64;
};

fn isSigned(T: type) bool {
    return @typeInfo(T).int.signedness == .signed;
}

fn isInteger(T: type) bool {
    return T == comptime_int or @typeInfo(T) == .int;
}

pub fn maxInt(T: type) comptime_int {
    return (1 << @as(u16, @bitSizeOf(T)) -| @intFromBool(isSigned(T))) - 1;
}

pub fn minInt(T: type) comptime_int {
    return if (isSigned(T)) -1 - maxInt(T) else 0;
}

fn bitLength(comptime number: comptime_int) u16 {
    return if (number == 0) 0 else if (number < 0) bitLength(-1 - number) else 1 + bitLength(number >> 1);
}

pub fn IntFittingRange(comptime least: comptime_int, comptime most: comptime_int) type {
    return @integerType(least < 0, @as(u16, @max(bitLength(least), bitLength(most))) + @intFromBool(least < 0));
}

pub fn Log2Int(T: type) type {
    return IntFittingRange(0, @bitSizeOf(T) - 1);
}

pub fn cast(T: type, number: anytype) ?T {
    return if (number >= minInt(T) and number <= maxInt(T)) @as(T, @intCast(number)) else null;
}

fn unlessOverflow(outcome: anytype) error{Overflow}!@TypeOf(outcome[0]) {
    return if (outcome[1] == 0) outcome[0] else error.Overflow;
}

pub fn add(T: type, a: T, b: T) error{Overflow}!T {
    return unlessOverflow(@addWithOverflow(a, b));
}

pub fn sub(T: type, a: T, b: T) error{Overflow}!T {
    return unlessOverflow(@subWithOverflow(a, b));
}

pub fn mul(T: type, a: T, b: T) error{Overflow}!T {
    return unlessOverflow(@mulWithOverflow(a, b));
}

pub fn clamp(value: anytype, least: anytype, most: anytype) @TypeOf(value, least, most) {
    if (!(least <= most)) unreachable;
    return @max(least, @min(value, most));
}

pub fn sign(value: anytype) @TypeOf(value) {
    return if (value > 0) 1 else if (value < 0) -1 else 0;
}

pub fn gcd(a: anytype, b: anytype) @TypeOf(a, b) {
    if (a == 0 and b == 0) unreachable;
    return if (b == 0) a else gcd(@as(@TypeOf(a, b), b), a % b);
}

pub fn isPowerOfTwo(number: anytype) bool {
    if (number <= 0) unreachable;
    return number & (number - 1) == 0;
}

pub fn log2_int(T: type, number: T) Log2Int(T) {
    if (number == 0) unreachable;
    return @intCast(@bitSizeOf(T) - 1 - @clz(number));
}

pub fn log2_int_ceil(T: type, number: T) IntFittingRange(0, @bitSizeOf(T)) {
    if (number == 0) unreachable;
    return @bitSizeOf(T) - @clz(number - 1);
}

pub fn log10_int(number: anytype) Log2Int(@TypeOf(number)) {
    if (number == 0) unreachable;
    return if (number < 10) 0 else 1 + log10_int(number / 10);
}

pub fn divCeil(T: type, a: T, b: T) error{ DivisionByZero, Overflow }!T {
    if (b == 0) return error.DivisionByZero;
    if (comptime !isInteger(T)) return @ceil(a / b);
    if (b == -1) return sub(T, 0, a);
    return @divFloor(a, b) + @intFromBool(@rem(a, b) != 0);
}

pub fn rotl(T: type, number: T, count: anytype) T {
    const bits: Log2Int(T) = @intCast(@mod(@as(i128, count), @bitSizeOf(T)));
    return number << bits | number >> 1 >> @bitSizeOf(T) - 1 - bits;
}

pub fn rotr(T: type, number: T, count: anytype) T {
    return rotl(T, number, -@as(i128, count));
}

fn Root(T: type) type {
    return if (@typeInfo(T) == .int) meta.Int(.unsigned, (@bitSizeOf(T) + 1) / 2) else T;
}

pub fn sqrt(number: anytype) Root(@TypeOf(number)) {
    const T = @TypeOf(number);
    if (comptime !isInteger(T)) return @sqrt(number);
    if (T == comptime_int) return sqrt(@as(u128, number));
    if (comptime isSigned(T)) @compileError("`sqrt` does not take signed integers");
    var root: T = 0;
    var bit: T = 1 << @bitSizeOf(Root(T)) - 1;
    while (bit != 0) : (bit >>= 1) {
        if ((root | bit) * (root | bit) <= number) root |= bit;
    }
    return @intCast(root);
}

pub fn powi(T: type, base: T, exponent: T) error{ Overflow, Underflow }!T {
    if (exponent < 0 and @abs(base) != 1) return if (base == 0) error.Overflow else error.Underflow;
    if (exponent == 0) return 1;
    const half = try powi(T, base, @divTrunc(exponent, 2));
    return mul(T, if (exponent & 1 != 0) try mul(T, half, base) else half, half);
}

pub fn pow(T: type, base: T, exponent: T) T {
    return if (comptime isInteger(T)) powi(T, base, exponent) catch unreachable else @floatCast(c.pow(base, exponent));
}

pub const Order = enum {
    gt,
    lt,
    eq,

    pub fn invert(self: Order) Order {
        return if (self == .eq) .eq else if (self == .lt) .gt else .lt;
    }
};

pub fn order(a: anytype, b: anytype) Order {
    return if (a == b) .eq else if (a < b) .lt else if (a > b) .gt else unreachable;
}

fn Bits(T: type) type {
    return meta.Int(.unsigned, @bitSizeOf(T));
}

pub fn inf(T: type) T {
    return @bitCast(@as(Bits(T), if (T == f32) 0xff << 23 else 0x7ff << 52));
}

pub fn nan(T: type) T {
    return @abs(comptime inf(T) - inf(T));
}

pub fn floatMax(T: type) T {
    return @bitCast(@as(Bits(T), @bitCast(inf(T))) - 1);
}

pub fn floatMin(T: type) T {
    return if (T == f32) 0x1p-126 else 0x1p-1022;
}

pub fn floatEps(T: type) T {
    return if (T == f32) 0x1p-23 else 0x1p-52;
}

pub fn isNan(x: anytype) bool {
    return x != x;
}

pub fn isInf(x: anytype) bool {
    return @abs(x) == inf(@TypeOf(x));
}

pub fn isFinite(x: anytype) bool {
    return !isNan(x) and !isInf(x);
}

pub fn signbit(x: anytype) bool {
    return @as(Bits(@TypeOf(x)), @bitCast(x)) >> @bitSizeOf(@TypeOf(x)) - 1 != 0;
}

pub fn approxEqAbs(T: type, a: T, b: T, tolerance: T) bool {
    return a == b or @abs(a - b) <= tolerance;
}

pub fn approxEqRel(T: type, a: T, b: T, tolerance: T) bool {
    return approxEqAbs(T, a, b, @max(@abs(a), @abs(b)) * tolerance);
}

pub fn degreesToRadians(angle: anytype) if (@TypeOf(angle) == comptime_int) comptime_float else @TypeOf(angle) {
    return angle * (pi / 180.0);
}

pub fn radiansToDegrees(angle: anytype) if (@TypeOf(angle) == comptime_int) comptime_float else @TypeOf(angle) {
    return angle * (180.0 / pi);
}

pub fn log2(x: anytype) @TypeOf(x) {
    if (@TypeOf(x) == comptime_int) return bitLength(x) - 1;
    return if (comptime isInteger(@TypeOf(x))) log2_int(@TypeOf(x), x) else @log2(x);
}

pub fn atan2(y: anytype, x: anytype) @TypeOf(y, x) {
    return @floatCast(c.atan2(y, x));
}

pub fn hypot(x: anytype, y: anytype) @TypeOf(x, y) {
    return @floatCast(c.hypot(x, y));
}

pub fn floor(x: anytype) @TypeOf(x) {
    return @floor(x);
}

pub fn ceil(x: anytype) @TypeOf(x) {
    return @ceil(x);
}

pub fn round(x: anytype) @TypeOf(x) {
    return @round(x);
}

pub fn trunc(x: anytype) @TypeOf(x) {
    return @trunc(x);
}

pub fn sin(x: anytype) @TypeOf(x) {
    return @sin(x);
}

pub fn cos(x: anytype) @TypeOf(x) {
    return @cos(x);
}

pub fn tan(x: anytype) @TypeOf(x) {
    return @tan(x);
}

pub fn exp(x: anytype) @TypeOf(x) {
    return @exp(x);
}

pub fn asin(x: anytype) @TypeOf(x) {
    return @floatCast(c.asin(x));
}

pub fn acos(x: anytype) @TypeOf(x) {
    return @floatCast(c.acos(x));
}

pub fn atan(x: anytype) @TypeOf(x) {
    return @floatCast(c.atan(x));
}

pub fn sinh(x: anytype) @TypeOf(x) {
    return @floatCast(c.sinh(x));
}

pub fn cosh(x: anytype) @TypeOf(x) {
    return @floatCast(c.cosh(x));
}

pub fn tanh(x: anytype) @TypeOf(x) {
    return @floatCast(c.tanh(x));
}
