const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const wide = atRunTime(@as(i64, -200));
    const narrow: i16 = @intCast(wide);
    const low: u8 = @truncate(atRunTime(@as(u32, 0x1234)));
    print("{} {} {} {}\n", .{ narrow, low, @as(i4, @truncate(wide)), @as(u16, @bitCast(narrow)) });
    const real: f32 = @floatFromInt(wide);
    print("{} {} {}\n", .{ real, @as(i8, @intFromFloat(atRunTime(@as(f64, -128.9)))), @as(u8, @intFromFloat(atRunTime(@as(f32, -0.9)))) });
    print("{} {x} {}\n", .{ @as(f32, @floatCast(atRunTime(@as(f64, 0.1)))), @as(u32, @bitCast(real)), @as(f64, @bitCast(atRunTime(@as(u64, 0x4009_21fb_5444_2d18)))) });
    const bytes: [4]u8 = @bitCast(atRunTime(@as(u32, 0x01020304)));
    print("{any} {x} {}\n", .{ bytes, @as(u32, @bitCast(bytes)), @intFromBool(wide < 0) });
    const maybe: ?u8 = @intCast(wide + 300);
    print("{?} {}\n", .{ maybe, @as(u64, @intFromFloat(atRunTime(@as(f64, 1.5e19)))) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
