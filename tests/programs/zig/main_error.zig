// exit: 1
const std = @import("std");
const print = std.debug.print;

fn open() !void {
    return error.FileNotFound;
}

pub fn main() !void {
    defer print("cleaned up\n", .{});
    try open();
    print("not reached\n", .{});
}
