#[derive(Hash)] struct Key; // refused: `derive(Hash)`
fn main() {}
