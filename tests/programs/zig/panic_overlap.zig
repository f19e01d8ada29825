// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var bytes = "abcd".*;
    for ([_]usize{ 2, 1 }) |start| {
        @memcpy(bytes[start..][0..2], bytes[0..2]);
        print("{s}\n", .{bytes});
    }
}
