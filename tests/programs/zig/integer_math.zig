const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const math = std.math;
    const n = atRunTime(@as(u32, 1000));
    print("{} {} {} {}\n", .{ math.sqrt(n), math.pow(u32, n, 3), math.gcd(n, 35), math.log2_int(u32, n) });
    print("{} {} {any} {any}\n", .{ math.log10_int(n), math.log2_int_ceil(u32, n), math.divCeil(u32, n, 7), math.divCeil(i8, -7, 2) });
    print("{any} {} {} {}\n", .{ math.powi(u8, 2, 8), math.isPowerOfTwo(n), math.sign(atRunTime(@as(i8, -9))), math.pow(i32, -3, 3) });
    print("{} {} {}\n", .{ math.sqrt(atRunTime(@as(u64, math.maxInt(u64)))), math.Log2Int(u64), math.IntFittingRange(-129, 3) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
