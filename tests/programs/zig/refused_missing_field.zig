const Point = struct { x: i32, y: i32 };

pub fn main() void {
    _ = Point{ .x = 1 }; // refused: the field `y` is missing
}
