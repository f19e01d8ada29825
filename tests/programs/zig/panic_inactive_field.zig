// exit: 134
const std = @import("std");
const print = std.debug.print;

const Number = union(enum) { int: i32, real: f32 };

pub fn main() void {
    for ([_]Number{ .{ .int = 1 }, .{ .real = 2 } }) |number| print("{}\n", .{number.int});
}
