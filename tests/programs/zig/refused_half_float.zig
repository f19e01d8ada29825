pub fn main() void {
    _ = @as(f16, 1); // refused: not implemented: `f16`
}
