// exit: 3
const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    defer print("not printed\n", .{});
    try std.fs.File.stdout().writeAll("leaving\n");
    std.process.exit(3);
}
