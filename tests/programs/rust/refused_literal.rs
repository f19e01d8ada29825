const BYTE: u8 = 256; // refused: out of range for `u8`
fn main() {}
