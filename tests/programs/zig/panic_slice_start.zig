// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const items = atRunTime(@as([]const u8, "ab"));
    for (1..6) |start| print("[{s}]\n", .{items[start..]});
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
