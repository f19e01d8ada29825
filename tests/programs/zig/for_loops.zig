const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const names = [_][]const u8{ "a", "b", "c" };
    var scores = [_]u8{ 1, 2, 3 };
    for (names, &scores, 10..) |name, *score, index| {
        score.* += @intCast(index);
        print("{s}{} ", .{ name, score.* });
    }
    for (atRunTime(@as(usize, 2))..5, scores[0..]) |index, score| print("{}:{} ", .{ index, score });
    for (scores) |score| {
        scores[2] = 0;
        print("{} ", .{score});
    }
    for (3..3) |_| print("never", .{}) else print("empty\n", .{});
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
