const std = @import("std");
const print = std.debug.print;

fn largest(comptime T: type, items: []const T) T {
    var best = items[0];
    for (items[1..]) |item| best = if (item > best) item else best;
    return best;
}
fn twice(value: anytype) @TypeOf(value) {
    return value + value;
}
fn describe(value: anytype) []const u8 {
    return switch (@TypeOf(value)) {
        u8, u16 => "small",
        bool => "truth",
        else => @typeName(@TypeOf(value)),
    };
}
fn apply(comptime function: fn (i32) i32, comptime times: u8, start: i32) i32 {
    return if (times == 0) start else apply(function, times - 1, function(start));
}
fn triple(x: i32) i32 {
    return 3 * x;
}

pub fn main() void {
    print("{} {}\n", .{ largest(u8, "hello"), largest(f32, &.{ 1.5, -2 }) });
    print("{} {} {}\n", .{ twice(21), twice(@as(f32, 0.25)), apply(triple, 4, 1) });
    print("{s} {s} {s}\n", .{ describe(@as(u16, 1)), describe(true), describe(&[_]?i8{1}) });
}
