const std = @import("std");

pub fn main() void {
    _ = std.Thread; // refused: not implemented: `Thread` of the library's `std`
}
