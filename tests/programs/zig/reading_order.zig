const std = @import("std");
const print = std.debug.print;

var numbers = [_]u8{ 1, 2 };
var others = [_]u8{ 7, 8 };
var slice: []u8 = &numbers;
fn bump() usize {
    numbers[0] += 1;
    return 0;
}
fn indirectly() usize {
    return bump();
}
fn redirect() usize {
    slice = &others;
    return 0;
}
fn first(copy: [2]u8) u8 {
    numbers[0] = 50;
    return copy[0];
}

pub fn main() void {
    print("{} {} {}\n", .{ numbers[bump()], numbers[indirectly()], slice[redirect()] });
    slice = &numbers;
    slice[redirect()] = 99;
    print("{any} {any} {}\n", .{ numbers, others, first(numbers) });
}
