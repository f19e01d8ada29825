const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    print("{}\n", .{"text"}); // refused: needs a specifier
}
