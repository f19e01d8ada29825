// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const items: []const u8 = atRunTime(@as([]const u8, "abc"));
    for (0..5) |index| print("{c}\n", .{items[index]});
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
