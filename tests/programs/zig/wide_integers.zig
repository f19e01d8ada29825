const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var factorial: u128 = 1;
    for (1..35) |n| factorial *= n;
    print("{} {x}\n", .{ factorial, factorial });
    print("{} {}\n", .{ factorial / 1000000007, factorial % 1000000007 });
    const negative = -atRunTime(@as(i128, 1) << 100) + 12345;
    print("{} {} {} {}\n", .{ negative, negative >> 70, @divFloor(negative, 1 << 64), @mod(negative, 1000) });
    print("{} {}\n", .{ @as(u64, @truncate(factorial >> 40)), @as(f64, @floatFromInt(negative)) });
    print("{} {}\n", .{ negative < factorial, @as(u80, @intFromFloat(atRunTime(@as(f64, 1e24)))) });
    print("{any}\n", .{@mulWithOverflow(atRunTime(@as(u80, 1 << 50)), 1 << 30 | 1)});
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
