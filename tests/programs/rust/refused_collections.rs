use std::collections::HashMap; // refused: not implemented: `std::collections`
fn main() {}
