// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const bytes = [_]u8{ 'a', 0, 'b' };
    for (1..3) |end| print("{s}\n", .{bytes[0..end :0]});
}
