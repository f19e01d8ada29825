pub fn main() void {
    var count: usize = 1;
    count += 1;
    _ = [count]u8; // refused: cannot be evaluated at compile time
}
