//! The builtins and operators that are written in Zig. The compiler has given both operands one type.

const math = @import("math.zig");
const meta = @import("meta.zig");

extern fn pxx_c_move(target: *anyopaque, source: *const anyopaque, size: usize) void;
extern fn pxx_c_fill(target: *anyopaque, value: i32, size: usize) void;

fn isFloat(T: type) bool {
    return T == comptime_float or @typeInfo(T) == .float;
}

fn bitsOf(T: type) u16 {
    if (T == comptime_int) @compileError("expected an integer of a fixed width, found `comptime_int`");
    return @typeInfo(T).int.bits;
}

fn Unsigned(T: type) type {
    return if (T == comptime_int) T else meta.Int(.unsigned, bitsOf(T));
}

fn Count(T: type) type {
    return math.IntFittingRange(0, bitsOf(T));
}

pub inline fn min(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    return if (a < b or b != b) a else b;
}

pub inline fn max(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    return if (a > b or b != b) a else b;
}

pub inline fn abs(a: anytype) Unsigned(@TypeOf(a)) {
    if (@TypeOf(a) == comptime_int) return if (a < 0) -a else a;
    return @bitCast(if (a < 0) -%a else a);
}

pub inline fn divTrunc(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    return @trunc(a / b);
}

pub inline fn divFloor(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    if (comptime isFloat(@TypeOf(a))) return @floor(a / b);
    const quotient = @divTrunc(a, b);
    return if ((a < 0) != (b < 0) and quotient *% b != a) quotient -% 1 else quotient;
}

pub inline fn divExact(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    const quotient = @divTrunc(a, b);
    const is_exact = if (comptime isFloat(@TypeOf(a))) quotient == a / b else quotient *% b == a;
    return if (is_exact) quotient else @panic("exact division produced remainder");
}

pub inline fn mod(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    const rest = @rem(a, b);
    return if ((rest < 0) != (b < 0) and rest != 0) rest + b else rest;
}

inline fn limit(T: type, is_least: bool) T {
    return if (is_least) math.minInt(T) else math.maxInt(T);
}

pub inline fn saturatingAdd(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    const sum, const overflows = @addWithOverflow(a, b);
    return if (overflows == 0) sum else limit(@TypeOf(a), b < 0);
}

pub inline fn saturatingSub(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    const difference, const overflows = @subWithOverflow(a, b);
    return if (overflows == 0) difference else limit(@TypeOf(a), b > 0);
}

pub inline fn saturatingMul(a: anytype, b: @TypeOf(a)) @TypeOf(a) {
    const product, const overflows = @mulWithOverflow(a, b);
    return if (overflows == 0) product else limit(@TypeOf(a), (a < 0) != (b < 0));
}

pub fn saturatingShift(a: anytype, count: anytype) @TypeOf(a) {
    if (@TypeOf(a) == comptime_int) return a << count;
    if (count >= comptime bitsOf(@TypeOf(a))) return if (a == 0) 0 else limit(@TypeOf(a), a < 0);
    const shifted, const overflows = @shlWithOverflow(a, @intCast(count));
    return if (overflows == 0) shifted else limit(@TypeOf(a), a < 0);
}

pub inline fn shlWithOverflow(a: anytype, count: anytype) struct { @TypeOf(a), u1 } {
    return .{ a << count, @intFromBool(a << count >> count != a) };
}

pub inline fn shlExact(a: anytype, count: anytype) @TypeOf(a) {
    return if (a << count >> count == a) a << count else @panic("left shift overflowed bits");
}

pub inline fn shrExact(a: anytype, count: anytype) @TypeOf(a) {
    return if (a >> count << count == a) a >> count else @panic("right shift overflowed bits");
}

/// The bits of an integer, in a type that the machine counts in, or in two of those.
inline fn Register(T: type) type {
    return if (bitsOf(T) <= 32) u32 else if (bitsOf(T) <= 64) u64 else u128;
}

inline fn register(a: anytype) Register(@TypeOf(a)) {
    return @as(Unsigned(@TypeOf(a)), @bitCast(a));
}

inline fn halves(word: u128) [2]u64 {
    return .{ @truncate(word), @truncate(word >> 64) };
}

pub inline fn popCount(a: anytype) Count(@TypeOf(a)) {
    @setRuntimeSafety(false);
    const word = register(a);
    if (@inComptime()) return if (word == 0) 0 else @intCast(popCount(word & (word - 1)) + 1);
    if (@TypeOf(word) != u128) return @intCast(@countOnes(word));
    return @intCast(@countOnes(halves(word)[0]) + @countOnes(halves(word)[1]));
}

pub inline fn clz(a: anytype) Count(@TypeOf(a)) {
    @setRuntimeSafety(false);
    const bits = comptime bitsOf(@TypeOf(a));
    const word = register(a);
    if (word == 0) return bits;
    if (@inComptime()) return clz(@as(Unsigned(@TypeOf(a)), @intCast(word >> 1))) - 1;
    if (@TypeOf(word) != u128) return @intCast(@leadingZeros(word) - (@bitSizeOf(@TypeOf(word)) - bits));
    const low, const high = halves(word);
    return @intCast((if (high != 0) @leadingZeros(high) else 64 + @leadingZeros(low)) - (128 - bits));
}

pub inline fn ctz(a: anytype) Count(@TypeOf(a)) {
    @setRuntimeSafety(false);
    const word = register(a);
    if (word == 0) return comptime bitsOf(@TypeOf(a));
    if (@inComptime() or @TypeOf(word) == u128) return @intCast(popCount(~word & (word - 1)));
    return @intCast(@trailingZeros(word));
}

/// Turns round the groups of so many bits.
fn reversed(a: anytype, comptime group: u8) @TypeOf(a) {
    var rest = register(a);
    var result: @TypeOf(rest) = 0;
    for (0..comptime bitsOf(@TypeOf(a)) / group) |_| {
        result = result << group | (rest & (1 << group) - 1);
        rest >>= group;
    }
    return @bitCast(@as(Unsigned(@TypeOf(a)), @truncate(result)));
}

pub fn byteSwap(a: anytype) @TypeOf(a) {
    if (comptime bitsOf(@TypeOf(a)) % 8 != 0) @compileError("`@byteSwap` takes a whole number of bytes");
    return reversed(a, 8);
}

pub fn bitReverse(a: anytype) @TypeOf(a) {
    return reversed(a, 1);
}

pub fn tagName(tag: anytype) [:0]const u8 {
    return @import("enums.zig").tagName(@TypeOf(tag), tag) orelse @panic("invalid enum value");
}

pub fn memset(target: anytype, value: anytype) void {
    const T = @TypeOf(value);
    if (!@inComptime() and (T == u8 or T == bool)) {
        return pxx_c_fill(@ptrCast(target), if (T == u8) value else @intFromBool(value), target.len);
    }
    for (target) |*element| element.* = value;
}

fn commonLength(target: anytype, source: anytype) usize {
    if (meta.Elem(@TypeOf(target)) != meta.Elem(@TypeOf(source))) {
        @compileError("these have different types of elements");
    }
    if (@typeInfo(@TypeOf(target)).pointer.size == .many) return source.len;
    if (@typeInfo(@TypeOf(source)).pointer.size != .many and source.len != target.len) {
        @panic("source and destination arguments have non-equal lengths");
    }
    return target.len;
}

pub fn memmove(target: anytype, source: anytype) void {
    const count = commonLength(target, source);
    if (@inComptime()) {
        target[0..count].* = @as([count]meta.Elem(@TypeOf(source)), source[0..count].*);
    } else {
        pxx_c_move(@ptrCast(target), @ptrCast(source), count * @sizeOf(meta.Elem(@TypeOf(source))));
    }
}

pub fn memcpy(target: anytype, source: anytype) void {
    if (!@inComptime()) {
        const size = commonLength(target, source) * @sizeOf(meta.Elem(@TypeOf(source)));
        const to = @intFromPtr(@as(*const anyopaque, @ptrCast(target)));
        const from = @intFromPtr(@as(*const anyopaque, @ptrCast(source)));
        if (to -% from < size or from -% to < size) @panic("@memcpy arguments alias");
    }
    memmove(target, source);
}
