// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]i32{ 255, 0, -1 }) |number| print("{}\n", .{@as(u8, @intCast(number))});
}
