const std = @import("std");
const print = std.debug.print;

const Square = struct {
    side: u32,
    fn area(self: Square) u32 {
        return self.side * self.side;
    }
};
const Strip = struct {
    length: u8,
    fn area(self: Strip) u32 {
        return self.length;
    }
};
const Shape = union(enum) { square: Square, strip: Strip };
fn ones(count: u3) u32 {
    return switch (count) {
        inline 1...3 => |known| ([_]u8{1} ** known).len,
        else => 0,
    };
}

pub fn main() void {
    for ([_]Shape{ .{ .square = .{ .side = 4 } }, .{ .strip = .{ .length = 3 } } }) |shape| switch (shape) {
        inline else => |payload, tag| print("{s} {}\n", .{ @tagName(tag) ++ ":", payload.area() }),
    };
    print("{} {} {}\n", .{ ones(2), ones(3), ones(4) });
}
