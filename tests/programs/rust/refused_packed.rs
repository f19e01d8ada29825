#[repr(packed)] struct Tight(u8, u32); // refused: `repr(packed)`
fn main() {}
