const std = @import("std");
const print = std.debug.print;

var attempts: u8 = 0;
fn attempt() !u8 {
    attempts += 1;
    return if (attempts < 3) attempts else error.Exhausted;
}

pub fn main() void {
    var i: u32 = 0;
    var j: u32 = 10;
    while (i < j) : ({
        i += 1;
        j -= 1;
    }) {
        if (i % 2 == 0) continue;
        print("{}:{} ", .{ i, j });
    }
    const found = while (i < 100) : (i += 1) {
        if (i * i > 200) break i;
    } else 0;
    print("{}\n", .{found});
    while (attempt()) |number| print("{} ", .{number}) else |cause| print("{}\n", .{cause});
}
