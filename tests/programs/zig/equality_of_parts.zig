const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const eql = std.meta.eql;
    var maybe: ?u32 = 5;
    maybe = null;
    print("{} {} {}\n", .{ eql(maybe, null), eql(maybe, 0), eql(atRunTime(@as(?u32, 5)), 5) });
    var outcome: anyerror!u8 = 3;
    outcome = error.A;
    print("{} {} {}\n", .{ eql(outcome, error.A), eql(outcome, error.B), eql(outcome, 0) });
    const zero = atRunTime(@as(f32, 0));
    print("{} {}\n", .{ eql([_]f32{zero}, .{-zero}), eql([_]f32{zero / zero}, .{zero / zero}) });
    var bytes = "abab".*;
    const left: []u8 = bytes[0..2];
    print("{} {} {}\n", .{ eql(left, bytes[0..2]), eql(left, bytes[2..4]), eql(left, bytes[0..3]) });
    print("{} {}\n", .{ eql(atRunTime(@as(u128, 1 << 100)), 1 << 101), comptime eql([_]u8{1} ** 2, .{ 1, 1 }) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
