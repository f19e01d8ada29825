// Folds every operation on the edge values of each type into one number, at run time and, for some, at compile time.
const std = @import("std");
const print = std.debug.print;

fn edges(comptime T: type) [8]T {
    const most = std.math.maxInt(T);
    const least = std.math.minInt(T);
    return .{ 0, 1, 3, most, most - 1, most / 3, least, least + most / 2 };
}
fn mix(state: *u64, value: anytype) void {
    const Wide = if (@typeInfo(@TypeOf(value)).int.signedness == .signed) i128 else u128;
    const bits: u128 = @bitCast(@as(Wide, value));
    state.* = (state.* ^ @as(u64, @truncate(bits)) ^ @as(u64, @truncate(bits >> 61))) *% 0x100000001b3 +% 1;
}
fn sweep(comptime T: type) u64 {
    var state: u64 = 0;
    for (edges(T)) |a| {
        inline for (.{ ~a, -%a, @abs(a), @popCount(a), @clz(a), @ctz(a), @bitReverse(a) }) |value| mix(&state, value);
        for (edges(T), 0..) |b, index| {
            const count: std.math.Log2Int(T) = @intCast(index * 19 % @bitSizeOf(T));
            inline for (.{ a +% b, a -% b, a *% b, a +| b, a -| b, a *| b, a & b, a | b, a ^ b }) |value| mix(&state, value);
            inline for (.{ a << count, a >> count, @min(a, b), @max(a, b), @intFromBool(a < b), @intFromBool(a == b) }) |value| mix(&state, value);
            inline for (.{ @addWithOverflow(a, b), @subWithOverflow(a, b), @mulWithOverflow(a, b) }) |pair| mix(&state, pair[1]);
            if (b > 0) inline for (.{ @divTrunc(a, b), @divFloor(a, b), @rem(a, b), @mod(a, b) }) |value| mix(&state, value);
        }
        inline for (.{ u7, i9, u32, i32, i64, u64, i65 }) |Other| mix(&state, std.math.cast(Other, a) orelse @as(Other, 5));
    }
    return state;
}

pub fn main() void {
    @setEvalBranchQuota(100_000);
    inline for (.{ u3, i7, u8, i8, i16, u17, i31, u32, i32, u33, i63, u64, i64, i100, i127, u128, i128 }) |T| print("{} {x}\n", .{ T, sweep(T) });
    inline for (.{ i7, u64, i127 }) |T| print("{}\n", .{sweep(T) == comptime sweep(T)});
}
