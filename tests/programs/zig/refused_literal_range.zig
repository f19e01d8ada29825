pub fn main() void {
    const byte: u8 = 256; // refused: `u8` cannot represent 256
    _ = byte;
}
