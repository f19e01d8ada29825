fn pick(value: i8) { match value { ..0 | 1.. => {} } } // refused: do not cover `0`
fn main() {}
