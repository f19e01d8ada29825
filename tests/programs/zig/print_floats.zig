const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]f64{ 0, 1, -1.5, 0.1, 2.675, 9.996, 0.0004, 1234.5, 1e21, 1e-7 }) |x| {
        print("{} {d:.0} {d:.2} {e} {e:.1} {d:9.3}|{d:<8.1}|\n", .{ x, x, x, x, x, x, x });
    }
    const single = atRunTime(@as(f32, 0.1));
    print("{} {d:.10} {e} {any}\n", .{ single, single, single * 3, @as(f64, single) });
    print("{e} {e} {d:6}\n", .{ std.math.floatMax(f64), std.math.floatEps(f32), std.math.inf(f32) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
