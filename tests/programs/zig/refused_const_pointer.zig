pub fn main() void {
    const text: []u8 = "fixed"; // refused: expected `[]u8`, found `*const [5:0]u8`
    _ = text;
}
