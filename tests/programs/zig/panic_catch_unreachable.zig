// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_][]const u8{ "1", "x" }) |text| print("{}\n", .{std.fmt.parseInt(u8, text, 10) catch unreachable});
}
