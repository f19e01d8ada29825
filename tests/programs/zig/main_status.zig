// exit: 7
const std = @import("std");
const print = std.debug.print;

pub fn main() u8 {
    print("seven\n", .{});
    return 7;
}
