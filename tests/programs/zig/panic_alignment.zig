// exit: 134
const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    var words = [_]u32{ 1, 2 };
    for ([_]usize{ 4, 2 }) |offset| {
        const word: *u32 = @ptrCast(@alignCast(@as([*]u8, @ptrCast(&words)) + offset));
        print("{}\n", .{word.*});
    }
}
