pub fn main() void {
    const a: []const u8 = "a";
    _ = a == a; // refused: `==` does not take `[]const u8`
}
