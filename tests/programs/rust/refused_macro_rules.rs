macro_rules! one { () => { 1 } } // refused: `macro_rules!`
fn main() {}
