pub fn main() void {
    const numbers = [_]u8{ 1, 2 };
    _ = numbers[2]; // refused: this index is out of bounds
}
