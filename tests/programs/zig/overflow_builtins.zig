const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const a = atRunTime(@as(u8, 250));
    const sum = @addWithOverflow(a, 10);
    const difference, const borrow = @subWithOverflow(atRunTime(@as(i32, -5)), 7);
    print("{} {} {} {}\n", .{ sum[0], sum[1], difference, borrow });
    print("{any} {any}\n", .{ @mulWithOverflow(atRunTime(@as(i64, 1 << 40)), 1 << 23), @addWithOverflow(@as(u3, 7), 2) });
    print("{any} {any} {any} {any}\n", .{ std.math.add(u8, a, 5), std.math.add(u8, a, 6), std.math.cast(i8, a), std.math.cast(i16, a) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
