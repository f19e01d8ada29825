const std = @import("std");
const print = std.debug.print;

const ParseError = error{ Empty, NotDigit };
fn digit(text: []const u8) ParseError!u8 {
    if (text.len == 0) return error.Empty;
    return if (std.ascii.isDigit(text[0])) text[0] - '0' else ParseError.NotDigit;
}
fn sum(a: []const u8, b: []const u8) !u32 {
    const total = try digit(a) + try digit(b);
    if (total > 15) return error.TooLarge;
    return total;
}

pub fn main() void {
    for ([_][2][]const u8{ .{ "1", "2" }, .{ "", "x" }, .{ "1", "x" }, .{ "9", "9" } }) |pair| {
        if (sum(pair[0], pair[1])) |value| {
            print("{}\n", .{value});
        } else |cause| switch (cause) {
            error.Empty, error.NotDigit => |own| print("bad: {s}\n", .{@errorName(own)}),
            error.TooLarge => print("too large\n", .{}),
        }
    }
    print("{} {}\n", .{ digit("x") catch 77, digit("") catch |cause| @intFromBool(cause == error.Empty) });
    print("{} {}\n", .{ digit("") == error.Empty, digit("1") == error.Empty });
}
