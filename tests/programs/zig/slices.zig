const std = @import("std");
const print = std.debug.print;

fn total(numbers: []const u32) u32 {
    var sum: u32 = 0;
    for (numbers) |number| sum += number;
    return sum;
}

pub fn main() void {
    var array = [_]u32{ 1, 2, 3, 4, 5, 6 };
    const start = atRunTime(@as(usize, 1));
    var slice = array[start..5];
    slice[0] = 20;
    print("{any} {} {} {}\n", .{ slice, total(slice[1..]), total(&array), total(&.{}) });
    print("{} {} {}\n", .{ @TypeOf(slice), @TypeOf(array[1..3]), @TypeOf(slice[start..][0..2]) });
    slice.len -= 1;
    slice.ptr += 2;
    array[0..2].* = .{ 8, 9 };
    const pair: [2]u32 = slice[1..3].*;
    print("{any} {any} {any} {}\n", .{ slice, array, pair, slice[slice.len..].len });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
