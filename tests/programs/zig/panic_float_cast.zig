// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]f32{ -2147483648, 2147483520, 2147483648 }) |number| print("{}\n", .{@as(i32, @intFromFloat(number))});
}
