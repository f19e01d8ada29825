// oracle: none, because it links a Pascal unit
const std = @import("std");

extern "reporting" fn greet(name: [*:0]const u8, scale: f32, count: i8) f64;
extern "c" fn strlen(text: [*:0]const u8) usize;

pub fn main() void {
    std.debug.print("before\n", .{});
    std.debug.print("{d} {d}\n", .{ greet("Zig", 1.5, -3), strlen("four") });
}
