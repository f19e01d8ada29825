const std = @import("std");
const print = std.debug.print;

fn divide(a: u32, b: u32) struct { u32, u32 } {
    return .{ a / b, a % b };
}

pub fn main() void {
    const quotient, var rest = divide(17, 5);
    rest += 1;
    _, rest = divide(rest, 2);
    const mixed = .{ quotient, "text", 1.5 } ++ .{true};
    inline for (mixed) |item| print("{any} ", .{item});
    var both = divide(9, 2);
    both[1] += both.@"0";
    const first: u8, const second = [_]u8{ 3, 4 };
    const array: [2]u64 = both;
    print("{} {} {any} {} {} {any}\n", .{ rest, mixed.len, both, first, second, array });
}
