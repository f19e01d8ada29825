const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const math = std.math;
    const x = atRunTime(@as(f64, 0.5));
    print("{d:.9} {d:.9} {d:.9} {d:.9}\n", .{ math.asin(x), math.acos(x), math.atan(x), math.tan(x) });
    print("{d:.9} {d:.9} {d:.5} {} {}\n", .{ math.sinh(x), math.cosh(x), math.tanh(@as(f32, 0.5)), math.log2(x), @exp2(x + 2.5) });
    print("{} {} {d:.4}\n", .{ math.degreesToRadians(x), math.radiansToDegrees(x), math.degreesToRadians(90) });
    print("{} {} {} {}\n", .{ math.approxEqAbs(f64, x, 0.51, 0.02), math.approxEqRel(f64, x, 0.51, 0.01), math.signbit(-x), math.order(x, 1).invert() });
    print("{e} {d} {d} {d} {d} {d}\n", .{ math.floatMin(f32), math.e, math.tau, math.phi, math.ln2, math.ln10 });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
