extern crate other; // refused: other crates
fn main() {}
