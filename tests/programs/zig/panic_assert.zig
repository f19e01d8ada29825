// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for (0..3) |number| {
        std.debug.assert(number < 2);
        print("{}\n", .{number});
    }
}
