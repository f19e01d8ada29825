// exit: 134
const std = @import("std");

pub fn main() void {
    std.debug.panic("stopped at {d}", .{atRunTime(@as(u8, 3))});
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
