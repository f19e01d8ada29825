// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]i8{ -127, -128 }) |number| print("{}\n", .{-number});
}
