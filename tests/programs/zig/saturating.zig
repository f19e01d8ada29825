const std = @import("std");
const print = std.debug.print;

fn all(comptime T: type, a: T, b: T) void {
    print("{} {} {}\n", .{ a +| b, a -| b, a *| b });
}

pub fn main() void {
    all(u8, 200, 100);
    all(u8, 3, 5);
    all(i8, -100, 100);
    all(i8, -100, -100);
    all(i64, 1 << 62, 1 << 62);
    all(u5, 20, 12);
    var x: i16 = 3;
    x <<|= 20;
    print("{} {} {} {}\n", .{ x, atRunTime(@as(i8, -3)) <<| 2, atRunTime(@as(i8, -3)) <<| 6, @as(u8, 250) +| 10 });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
