const std = @import("std");
const print = std.debug.print;

fn limits(comptime T: type) void {
    const most: T = atRunTime(@as(T, std.math.maxInt(T)));
    const least: T = atRunTime(@as(T, std.math.minInt(T)));
    print("{s}: {} {} {} {} {} {} {}\n", .{ @typeName(T), least, most, most +% 1, least -% 1, most *% most, ~most, most >> 1 });
}

pub fn main() void {
    inline for (.{ u2, i3, u7, i8, u12, i16, u24, i31, u32, i33, u48, i64, u64, u65, i100, i128, u128 }) |T| limits(T);
    const bit: u1 = atRunTime(@as(u1, 1));
    print("{} {}\n", .{ bit +% 1, atRunTime(@as(u0, 0)) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
