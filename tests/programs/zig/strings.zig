const std = @import("std");
const print = std.debug.print;

const greeting = "Hello" ++ ", " ++ "world";
const words = [_][]const u8{ "a", greeting[7..], "" };

pub fn main() void {
    print("{s} {} {} {}\n", .{ greeting, greeting.len, greeting[greeting.len], @TypeOf(greeting) });
    var copy = greeting.*;
    copy[0] = 'J';
    print("{s} {s}\n", .{ &copy, if (atRunTime(true)) "yes" else "never" });
    for (words) |word| print("[{s}]", .{word});
    const terminated: [:0]const u8 = greeting[atRunTime(@as(usize, 2))..];
    print(" {} {} {s}\n", .{ terminated[terminated.len], std.mem.len(terminated.ptr), std.mem.span(terminated.ptr + 1) });
    copy[5] = 0;
    print("{s} {s}\n", .{ copy[0..5 :0], std.mem.sliceTo(&copy, 'l') });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
