// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]u3{ 4, 5 }) |count| print("{}\n", .{@as(u5, 1) << count});
}
