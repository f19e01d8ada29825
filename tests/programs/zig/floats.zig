const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]f64{ 2.5, -2.5, 0.49, 1e15 + 0.5 }) |x| print("{} {} {} {}\n", .{ @floor(x), @ceil(x), @round(x), @trunc(x) });
    const x = atRunTime(@as(f64, 2));
    const single = atRunTime(@as(f32, 16777216));
    print("{} {} {} {}\n", .{ @sqrt(x), @sqrt(single + 2), single + 1, -(x - x) });
    print("{d:.6} {d:.6} {d:.6} {d:.6} {d:.6}\n", .{ @sin(x), @cos(x), @exp(x), @log(x), @log10(x) });
    print("{d:.6} {d:.6} {}\n", .{ std.math.pow(f64, x, 0.3), std.math.atan2(x, x), std.math.hypot(x + 1, x + 2) });
    const infinite = 1 / (x - x);
    print("{} {} {} {}\n", .{ infinite, -infinite, std.math.isNan(infinite - infinite), std.math.isInf(infinite) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
