fn show(_: &dyn std::fmt::Debug) {} // refused: `dyn` trait objects
fn main() {}
