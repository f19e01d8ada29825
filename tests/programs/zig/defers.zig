const std = @import("std");
const print = std.debug.print;

fn value() u8 {
    var x: u8 = 1;
    defer x = 2;
    return x;
}

pub fn main() void {
    defer print("last\n", .{});
    for (0..4) |index| {
        defer print("end {}\n", .{index});
        if (index == 1) continue;
        defer {
            defer print("inner ", .{});
            for (0..2) |_| print(".", .{});
        }
        if (index == 2) break;
    }
    var x: u8 = 5;
    const y = block: {
        defer x += 1;
        break :block x;
    };
    print("{} {} {}\n", .{ value(), x, y });
}
