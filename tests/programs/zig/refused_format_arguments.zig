const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    print("{d} {d}\n", .{1}); // refused: too few arguments
}
