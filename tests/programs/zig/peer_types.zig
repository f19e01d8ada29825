const std = @import("std");
const print = std.debug.print;

const Kind = enum { a, b };
const Plain = union(Kind) { a, b };
fn maybe(number: u8) !?u8 {
    return switch (number) {
        0 => null,
        1 => error.One,
        else => number,
    };
}

pub fn main() void {
    const optional = if (atRunTime(true)) @as(u8, 1) else null;
    const fallible = if (atRunTime(false)) error.X else if (atRunTime(true)) @as(u16, 3) else error.Y;
    const tag = switch (atRunTime(@as(u8, 1))) {
        0 => Kind.a,
        1 => .b,
        else => unreachable,
    };
    const text = if (atRunTime(false)) "one" else "three";
    const plain: Plain = tag;
    inline for (.{ optional, fallible, text }) |value| print("{}: {any}\n", .{ @TypeOf(value), value });
    print("{} {any} {any} {any}\n", .{ plain, maybe(0), maybe(1), maybe(2) catch null });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
