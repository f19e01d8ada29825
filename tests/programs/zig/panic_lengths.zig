// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_][]const u8{ "ab", "abc" }) |text| for (text, "xy") |a, b| print("{c}{c}\n", .{ a, b });
}
