const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const one = atRunTime(@as(u64, 1));
    var count: u6 = 40;
    count += 1;
    print("{} {} {}\n", .{ one << count, atRunTime(@as(i32, -64)) >> 3, atRunTime(@as(u8, 0xf3)) << 4 });
    print("{} {}\n", .{ @as(u32, 1) << @intCast(count - 20), atRunTime(@as(i5, 5)) << 2 });
    print("{} {} {any}\n", .{ @shlExact(one, 9), @shrExact(atRunTime(@as(i16, -32)), 4), @shlWithOverflow(atRunTime(@as(u8, 0x41)), 2) });
    print("{x} {x}\n", .{ std.math.rotl(u32, 0x80000011, 4), std.math.rotr(u8, 0x13, count) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
