union Both { whole: u32 } // refused: unions
fn main() {}
