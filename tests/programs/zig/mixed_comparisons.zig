const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const negative = atRunTime(@as(i64, -1));
    const large = atRunTime(@as(u64, 1 << 63));
    const small = atRunTime(@as(u8, 200));
    print("{} {} {} {}\n", .{ negative < large, large > negative, negative == large, large <= -negative });
    print("{} {} {} {}\n", .{ small > atRunTime(@as(i8, -56)), small < 300, small == 456, small >= -1 });
    print("{} {}\n", .{ atRunTime(@as(u32, 4_000_000_000)) > atRunTime(@as(i32, -294_967_296)), atRunTime(@as(u128, 1 << 127)) > negative });
    const sum = small + atRunTime(@as(i16, -300));
    print("{} {} {}\n", .{ sum, @TypeOf(sum), atRunTime(@as(f32, 0.1)) == atRunTime(@as(f64, 0.1)) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
