pub fn main() void {
    const numbers = [_]u8{ 1, 2 };
    numbers[0] = 3; // refused: cannot assign to a constant
}
