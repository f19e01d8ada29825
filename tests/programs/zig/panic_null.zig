// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_]?u8{ 1, null }) |maybe| print("{}\n", .{maybe.?});
}
