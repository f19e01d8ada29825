fn widen(value: u8) -> u32 { value } // refused: expected `u32`, found `u8`
fn main() {}
