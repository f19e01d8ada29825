const std = @import("std");
const print = std.debug.print;

fn doubled(numbers: [3]i32) [3]i32 {
    var result = numbers;
    for (&result) |*number| number.* *= 2;
    return result;
}

pub fn main() void {
    var a = [_]i32{ 1, 2, 3 };
    const b = a;
    a[atRunTime(@as(usize, 1))] = 20;
    print("{any} {any} {any} {}\n", .{ a, b, doubled(a), a.len });
    print("{any} {any} {any}\n", .{ a ++ b, [_]u8{ 1, 2 } ** 3, [1]i32{a[1]} ** 2 });
    var grid: [2][3]u8 = @splat(@splat(7));
    grid[1][2] = 9;
    grid[0] = grid[1];
    grid[1][0] = 1;
    print("{any} {any}\n", .{ grid, std.mem.zeroes([2]struct { x: u8, y: ?u8 }) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
