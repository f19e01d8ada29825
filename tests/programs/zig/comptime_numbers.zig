const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const huge = 1 << 200;
    print("{} {} {}\n", .{ huge >> 190, (huge + 7) % 1000, -7 / 2 });
    print("{} {} {} {}\n", .{ 0xff_ff, 0o17, 0b1010, 'é' });
    print("{d} {d} {d} {e}\n", .{ 1.0 / 3.0, 0.1 + 0.2, 0x1.8p1, 1e300 * 1e300 });
    const third: f32 = 1.0 / 3.0;
    const whole: u8 = 4.0;
    print("{} {} {d:.3} {}\n", .{ third, whole, std.math.pi * 2, 3 < 3.5 });
    print("{} {} {} {}\n", .{ @divFloor(-7, 2), @mod(-7, 2), @rem(-7, 2), @abs(-9) });
    print("{} {} {d}\n", .{ @floor(-2.5), @round(2.5), @sqrt(2.0) });
}
