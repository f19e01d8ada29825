// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const items = [_]u8{ 1, 2, 3 };
    for (2..6) |end| print("{any}\n", .{items[1..end]});
}
