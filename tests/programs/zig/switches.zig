const std = @import("std");
const print = std.debug.print;

fn classify(letter: u8) []const u8 {
    return switch (letter) {
        '0'...'9' => "digit",
        'a'...'z', 'A'...'Z', '_' => "letter",
        ' ' => "blank",
        else => "other",
    };
}
fn signOf(number: i8) i8 {
    return switch (number) {
        -128...-1 => -1,
        0 => 0,
        1...127 => |positive| @divTrunc(positive, positive),
    };
}
const Size = union(enum) { width: u8, height: u8, none };

pub fn main() void {
    for ("0:9Az_ {") |letter| print("{s} ", .{classify(letter)});
    print("{} {} {}\n", .{ signOf(-128), signOf(0), switch (atRunTime(true)) {
        true => @as(u8, 1),
        false => 2,
    } });
    for ([_]Size{ .{ .width = 1 }, .{ .height = 2 }, .none }) |size| switch (size) {
        .width, .height => |length| print("{} ", .{length}),
        else => |other| print("{}\n", .{other}),
    };
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
