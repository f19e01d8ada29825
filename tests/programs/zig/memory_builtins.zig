const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var bytes: [8]u8 = undefined;
    @memset(&bytes, '.');
    @memcpy(bytes[1..4], "abc");
    @memmove(bytes[2..5], bytes[1..4]);
    var points: [3]struct { x: i16, y: i16 } = undefined;
    @memset(points[0..atRunTime(@as(usize, 3))], .{ .x = 1, .y = -1 });
    print("{s} {any}\n", .{ bytes, points });
    std.mem.writeInt(u32, bytes[0..4], 0x01020304, .big);
    print("{x} {x} {}\n", .{ bytes[0..4], std.mem.readInt(u16, bytes[1..3], .little), std.mem.readInt(i8, bytes[7..8], .big) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
