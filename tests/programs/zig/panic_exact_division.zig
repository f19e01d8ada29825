// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]i16{ -9, 10 }) |number| print("{}\n", .{@divExact(number, 3)});
}
