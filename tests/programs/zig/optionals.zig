const std = @import("std");
const print = std.debug.print;

fn find(items: []const i32, wanted: i32) ?usize {
    return for (items, 0..) |item, index| {
        if (item == wanted) break index;
    } else null;
}
var left: u8 = 3;
fn next() ?u8 {
    if (left == 0) return null;
    left -= 1;
    return left;
}

pub fn main() void {
    const items = [_]i32{ 4, 5 };
    print("{?} {?} {} {}\n", .{ find(&items, 5), find(&items, 6), find(&items, 7) orelse 99, find(&items, 4).? });
    var maybe: ?i32 = 1;
    if (maybe) |*value| value.* += 1;
    maybe.? *= 5;
    print("{} {} {} {}\n", .{ maybe == 10, maybe != 11, maybe == null, find(&items, 9) == 0 });
    while (next()) |value| print("{} ", .{value}) else print("done\n", .{});
    const nested: ??u8 = @as(?u8, next());
    const wider: ?i64 = maybe.?;
    const empty: ?[]const u8 = if (atRunTime(true)) "" else null;
    print("{} {} {?} {}\n", .{ nested == null, nested.? == null, wider, empty == null });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
