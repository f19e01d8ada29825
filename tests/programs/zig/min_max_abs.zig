const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const a = atRunTime(@as(i32, -5));
    const b = atRunTime(@as(u8, 7));
    print("{} {} {} {}\n", .{ @min(a, b), @max(a, b, 9), @abs(a), @abs(atRunTime(@as(i8, -128))) });
    print("{} {} {}\n", .{ @TypeOf(@max(a, 0)), @TypeOf(@min(b, 3)), @TypeOf(@abs(a)) });
    const nan = atRunTime(std.math.nan(f64));
    print("{} {} {} {}\n", .{ @min(nan, 2), @max(1.5, nan), @abs(atRunTime(@as(f32, -2.5))), std.math.clamp(a, -2, 2) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
