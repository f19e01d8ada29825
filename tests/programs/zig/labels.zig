const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const pair = outer: for (1..10) |a| {
        for (1..10) |b| {
            if (b > a) continue :outer;
            if (a * b == 42) break :outer [2]usize{ a, b };
        }
    } else [2]usize{ 0, 0 };
    const size = size: {
        if (pair[0] > 100) break :size "large";
        inner: {
            if (pair[1] == 6) break :inner;
            break :size "odd";
        }
        break :size "middling";
    };
    print("{any} {s}\n", .{ pair, size });
}
