struct Endless(Option<Endless>); // refused: contains itself
fn main() {}
