const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]i32{ 7, -7, 6, 0 }) |a| {
        for ([_]i32{ 2, -2, 3 }) |b| print("({} {} {} {}) ", .{ @divTrunc(a, b), @divFloor(a, b), @rem(a, b), @mod(a, b) });
        print("\n", .{});
    }
    print("{} {} {}\n", .{ @divExact(atRunTime(@as(i64, -42)), 7), atRunTime(@as(u64, 1 << 63)) / 3, atRunTime(@as(u8, 200)) % 7 });
    print("{} {}\n", .{ @divFloor(1, atRunTime(@as(f32, 0))), @mod(atRunTime(@as(f64, 1.1)), -1) });
    const x = atRunTime(@as(f64, -7.5));
    print("{} {} {} {} {}\n", .{ @divTrunc(x, 2), @divFloor(x, 2), @rem(x, 2), @mod(x, 2), @mod(-x, 2) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
