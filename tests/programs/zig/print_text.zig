const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const name: []const u8 = "zig";
    const letters = [_]u8{ 'a', 'b' };
    const terminated: [*:0]const u8 = "end";
    print("{s} {s} {s} {s:6}|{s:<6}|{s:-^6}|\n", .{ name, letters, terminated, name, name, name });
    print("{x} {X}\n", .{ name, letters });
    print("{s}\n", .{"long " ** 60});
    print("tab\t\x41 \u{e9} \"quoted\" \\\n", .{});
    const lines =
        \\first "line"
        \\  second \n
    ;
    print("{s}\n", .{lines});
}
