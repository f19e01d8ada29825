const std = @import("std");
const print = std.debug.print;

fn step(number: u8, failing: u8) !void {
    if (number == failing) return error.Failed;
}
fn work(failing: u8) !u8 {
    errdefer |cause| print("undo all: {t} ", .{cause});
    try step(1, failing);
    {
        errdefer print("undo block ", .{});
        try step(2, failing);
    }
    defer print("always ", .{});
    errdefer print("undo late ", .{});
    step(3, failing) catch return 33;
    return if (failing == 4) error.Late else 44;
}

pub fn main() void {
    for (0..5) |failing| print("{any}\n", .{work(@intCast(failing))});
}
