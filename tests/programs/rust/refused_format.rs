fn show() { println!("{} {}", 1); } // refused: needs more arguments
fn main() {}
