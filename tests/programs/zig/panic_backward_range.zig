// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for (1..4) |start| for (start..2) |index| print("{}\n", .{index});
}
