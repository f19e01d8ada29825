const std = @import("std");
const print = std.debug.print;

const Ring = struct { value: u8, next: *Ring };
var first: Ring = .{ .value = 1, .next = &second };
var second: Ring = .{ .value = 2, .next = &first };
var table = [_]u16{ 1, 2, 3, 4 };
const middle = table[1..3];
var cursor: *u16 = &table[3];
var large: [100_000]u32 = undefined;
fn ticket() u32 {
    const state = struct {
        var count: u32 = 0;
    };
    state.count += 1;
    return state.count;
}

pub fn main() void {
    middle[0] = 20;
    cursor.* += first.next.next.next.value;
    for (&large) |*number| number.* = 3;
    print("{any} {} {} {}\n", .{ table, ticket(), ticket(), large[99_999] });
}
