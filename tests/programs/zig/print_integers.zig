const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const n = atRunTime(@as(i32, 42));
    const u = atRunTime(@as(u16, 171));
    print("{d:5}|{d:<5}|{d:^6}|{d:0>5}|{d:05}|{d:*<4}|{:2}\n", .{ n, -n, u, -n, u, 7, u });
    print("{x} {X:0>4} {b} {o} {x} {b:0>10}\n", .{ u, u, u, u, -n, u });
    print("{c}{c:3}{u}{u}{u}\n", .{ 'a', @as(u8, @intCast(n)), 'é', 0x20ac, 0x1f600 });
    print("{1} {0} {{{0x}}}\n", .{ u, n });
    print("{[value]d:[width]}|{[name]s:>[width]}\n", .{ .value = u, .width = @as(usize, 6), .name = "ab" });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
