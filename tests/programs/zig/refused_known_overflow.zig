pub fn main() void {
    const byte: u8 = 200;
    _ = byte + byte; // refused: integer overflow
}
