// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]u32{ 2, 0 }) |divisor| print("{}\n", .{10 / divisor});
}
