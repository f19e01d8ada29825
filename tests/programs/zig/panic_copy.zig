// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var room: [2]u8 = undefined;
    for ([_][]const u8{ "ab", "abc" }) |text| {
        @memcpy(&room, text);
        print("{s}\n", .{room});
    }
}
