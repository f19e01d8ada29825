const Point = struct { x: i32 };

pub fn main() void {
    const a = Point{ .x = 1 };
    _ = a == a; // refused: `==` does not take `refused_struct_equality.Point`
}
