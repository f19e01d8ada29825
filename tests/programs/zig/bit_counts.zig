const std = @import("std");
const print = std.debug.print;

fn counts(value: anytype) void {
    print("{} {} {} {x}\n", .{ @popCount(value), @clz(value), @ctz(value), @bitReverse(value) });
}

pub fn main() void {
    counts(@as(u8, 0b0010_1100));
    counts(@as(i8, -4));
    counts(@as(u13, 0));
    counts(@as(u32, 0x8000_0100));
    counts(@as(u40, 1 << 33));
    counts(@as(u64, 0xf0f0 << 20));
    counts(@as(u100, 5 << 70));
    print("{x} {x}\n", .{ @byteSwap(atRunTime(@as(u32, 0x11223344))), @byteSwap(@as(u24, 0x112233)) });
    print("{} {} {}\n", .{ @popCount(@as(u16, 0xff1)), @clz(@as(u16, 0xff1)), @ctz(@as(u16, 0xff0)) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
