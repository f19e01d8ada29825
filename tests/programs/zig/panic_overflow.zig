// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    defer print("a panic runs no deferred code\n", .{});
    var x: u7 = 120;
    while (true) : (x += 3) print("{}\n", .{x});
}
