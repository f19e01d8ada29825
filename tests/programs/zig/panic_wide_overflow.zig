// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var x: i70 = -(1 << 66);
    while (true) : (x *= 2) print("{}\n", .{x});
}
