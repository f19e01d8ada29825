// exit: 134
const std = @import("std");
const print = std.debug.print;

const Gapped = enum(u8) { a = 1, b, c = 4 };

pub fn main() void {
    for ([_]u8{ 4, 2, 3 }) |number| print("{}\n", .{@as(Gapped, @enumFromInt(number))});
}
