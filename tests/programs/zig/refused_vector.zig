pub fn main() void {
    _ = @Vector(4, f32); // refused: not implemented: `@Vector`
}
