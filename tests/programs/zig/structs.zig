const std = @import("std");
const print = std.debug.print;

const Vector = struct {
    x: f32 = 0,
    y: f32 = 0,

    const zero: Vector = .{};
    var made: u32 = 0;

    fn init(x: f32, y: f32) Vector {
        made += 1;
        return .{ .x = x, .y = y };
    }

    fn dot(self: Vector, other: Vector) f32 {
        return self.x * other.x + self.y * other.y;
    }

    fn scale(self: *@This(), factor: f32) void {
        self.x *= factor;
        self.y *= factor;
    }
};
const Mixed = struct { a: u8, b: u32, c: u8 };
const Ordered = extern struct { a: u8, b: u32, c: u8 };

pub fn main() void {
    var v: Vector = .init(1, 2);
    const copy = v;
    v.scale(3);
    const pointer = &v;
    pointer.scale(0.5);
    print("{} {} {} {}\n", .{ v, copy, pointer.dot(copy), Vector.dot(.zero, Vector.init(1, 1)) });
    print("{} {} {} {}\n", .{ Vector.made, @sizeOf(Mixed), @sizeOf(Ordered), @offsetOf(Ordered, "c") });
}
