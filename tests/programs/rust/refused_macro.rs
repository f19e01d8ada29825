fn path() { file!(); } // refused: the macro `file!`
fn main() {}
